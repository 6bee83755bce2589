import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, Pause, Play } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { IconButton } from "../ui/button";
import type { ReplaySteps } from "./use-replay-steps";

export function ReplayControls({ steps, step, last }: { steps: ReplaySteps; step: number; last: number }): ReactNode {
  const t = useWords();
  return (
    <fieldset aria-label={t("history:replay.title")} onKeyDown={steps.onKeyDown}>
      <input
        type="range"
        aria-label={t("history:replay.slider")}
        aria-valuetext={t("history:replay.move", { move: step, last })}
        min={0}
        max={last}
        value={step}
        onChange={({ target }) => steps.go(Number(target.value))}
        className="h-6 w-full accent-accent"
      />
      <div className="flex justify-between">
        <IconButton label={t("history:replay.previousTurn")} Icon={ChevronsLeft} onClick={() => steps.turnBy(-1)} />
        <IconButton label={t("history:replay.previousMove")} Icon={ChevronLeft} onClick={() => steps.stepBy(-1)} />
        <IconButton
          label={steps.isPlaying ? t("history:replay.pause") : t("history:replay.play")}
          Icon={steps.isPlaying ? Pause : Play}
          onClick={steps.togglePlay}
          className="bg-accent-soft"
        />
        <IconButton label={t("history:replay.nextMove")} Icon={ChevronRight} onClick={() => steps.stepBy(1)} />
        <IconButton label={t("history:replay.nextTurn")} Icon={ChevronsRight} onClick={() => steps.turnBy(1)} />
      </div>
    </fieldset>
  );
}
