import { History, Pause, Play, StepForward } from "lucide-react";
import type { ReactNode } from "react";
import type { MatchView } from "@/server/api/types";
import { Button, IconButton } from "../ui/button";
import type { Player } from "./use-playback";

/** For while the board is behind the match, and not just by the pace of live play. */
export const isRecapping = ({ mode, coming }: Player<unknown>): boolean => mode !== "live" && coming.length > 0;

export function recapTitle({ mode }: Player<unknown>): string {
  return mode === "away" ? "While you were away" : mode === "paused" ? "Recap, paused" : "Recap";
}

export function recapText({ mode }: Player<unknown>, { recall, status }: MatchView): string {
  if (mode !== "away") return "";
  return recall === "once" && status === "playing" ? "Watch closely: it plays only once." : "See what was played.";
}

export function WatchAgain({
  player: { watchAgain },
  isCompact,
}: {
  player: Player<unknown>;
  isCompact: boolean;
}): ReactNode {
  if (!watchAgain) return null;
  if (isCompact) return <IconButton label="Watch again" Icon={History} onClick={watchAgain} />;
  return (
    <Button onClick={watchAgain}>
      <History aria-hidden /> Watch again
    </Button>
  );
}

export function RecapControls({ player }: { player: Player<unknown> }): ReactNode {
  const { mode, play, pause, next, skip } = player;
  const isPlaying = mode === "recap";
  return (
    <div className="flex gap-2">
      <Button
        look="primary"
        className="grow"
        disabled={mode === "away" && !player.isFresh}
        onClick={isPlaying ? pause : play}
      >
        {isPlaying ? <Pause aria-hidden /> : <Play aria-hidden />}
        {isPlaying ? "Pause" : mode === "away" ? "Play the recap" : "Play"}
      </Button>
      {mode !== "away" && (
        <Button onClick={next}>
          <StepForward aria-hidden /> Next
        </Button>
      )}
      <Button look="quiet" onClick={skip}>
        Skip
      </Button>
    </div>
  );
}
