import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, Pause, Play } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../ui/button";
import type { ReplaySteps } from "./use-replay-steps";

export function ReplayControls({ steps, step, last }: { steps: ReplaySteps; step: number; last: number }): ReactNode {
  return (
    <fieldset aria-label="Replay" onKeyDown={steps.onKeyDown}>
      <input
        type="range"
        aria-label="Move"
        aria-valuetext={`Move ${step} of ${last}`}
        min={0}
        max={last}
        value={step}
        onChange={({ target }) => steps.go(Number(target.value))}
        className="h-6 w-full accent-accent"
      />
      <div className="flex justify-between">
        <IconButton label="Previous turn" Icon={ChevronsLeft} onClick={() => steps.turnBy(-1)} />
        <IconButton label="Previous move" Icon={ChevronLeft} onClick={() => steps.stepBy(-1)} />
        <IconButton
          label={steps.isPlaying ? "Pause" : "Play"}
          Icon={steps.isPlaying ? Pause : Play}
          onClick={steps.togglePlay}
          className="bg-accent-soft"
        />
        <IconButton label="Next move" Icon={ChevronRight} onClick={() => steps.stepBy(1)} />
        <IconButton label="Next turn" Icon={ChevronsRight} onClick={() => steps.turnBy(1)} />
      </div>
    </fieldset>
  );
}
