import { FastForward, History, Pause, Play, StepForward } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { Button, IconButton } from "../ui/button";
import type { Playback } from "./use-playback";

export function WatchAgain({ playback, isCompact }: { playback: Playback; isCompact: boolean }): ReactNode {
  const label = useWords()("match:recap.watchAgain");
  const { watchAgain } = playback;
  if (!watchAgain) return null;
  if (isCompact) return <IconButton label={label} Icon={History} onClick={watchAgain} />;
  return (
    <Button onClick={watchAgain}>
      <History aria-hidden /> {label}
    </Button>
  );
}

/** Does what a tap on the board does. It stays while the bot thinks, so that it does not flicker. */
export function Hurry({ playback }: { playback: Playback }): ReactNode {
  const t = useWords();
  return (
    <Button className="grow" onClick={playback.hurry}>
      <FastForward aria-hidden /> {t("match:hurry")}
    </Button>
  );
}

export function RecapControls({ playback, isLogWhole }: { playback: Playback; isLogWhole: boolean }): ReactNode {
  const t = useWords();
  const { mode, play, pause, next, skip } = playback;
  const isPlaying = mode === "recap";
  return (
    <div className="flex gap-2">
      <Button
        look="primary"
        className="grow"
        disabled={mode === "away" && !isLogWhole}
        onClick={isPlaying ? pause : play}
      >
        {isPlaying ? <Pause aria-hidden /> : <Play aria-hidden />}
        <span>{t(isPlaying ? "match:recap.pause" : mode === "away" ? "match:recap.start" : "match:recap.play")}</span>
      </Button>
      {mode !== "away" && (
        <Button onClick={next}>
          <StepForward aria-hidden /> {t("match:recap.next")}
        </Button>
      )}
      <Button look="quiet" onClick={skip}>
        {t("match:recap.skip")}
      </Button>
    </div>
  );
}
