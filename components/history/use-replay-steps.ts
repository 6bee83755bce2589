import { type KeyboardEvent, useEffect, useState } from "react";
import type { Frames } from "../match/replay-props";

const STEP_MS = 1100;

export interface ReplaySteps {
  readonly isPlaying: boolean;
  togglePlay(): void;
  go(step: number): void;
  stepBy(steps: number): void;
  turnBy(direction: 1 | -1): void;
  onKeyDown(event: KeyboardEvent): void;
}

export function useReplaySteps(frames: Frames, step: number, setStep: (step: number) => void): ReplaySteps {
  const [wantsPlay, setWantsPlay] = useState(false);
  const [now, next] = [frames[step], frames[step + 1]];
  const isPlaying = wantsPlay && next !== undefined;
  // Where time was part of the game, it passes as it did.
  const wait = now?.timerRuns && next ? next.at - now.at : STEP_MS;
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => setStep(step + 1), wait);
    return () => clearTimeout(timer);
  }, [isPlaying, step, wait, setStep]);

  function go(to: number): void {
    setWantsPlay(false);
    setStep(Math.max(0, Math.min(frames.length - 1, to)));
  }
  function turnBy(direction: 1 | -1): void {
    const starts = frames.flatMap(({ turnsPlayed }, index) =>
      turnsPlayed === frames[index - 1]?.turnsPlayed ? [] : index,
    );
    go(
      direction > 0
        ? (starts.find((start) => start > step) ?? Infinity)
        : (starts.findLast((start) => start < step) ?? 0),
    );
  }
  function togglePlay(): void {
    if (!next) setStep(0);
    setWantsPlay(!isPlaying);
  }
  const KEYS: Readonly<Record<string, () => void>> = {
    ArrowLeft: () => go(step - 1),
    ArrowRight: () => go(step + 1),
    PageUp: () => turnBy(-1),
    PageDown: () => turnBy(1),
    Home: () => go(0),
    End: () => go(Infinity),
  };

  return {
    isPlaying,
    togglePlay,
    go,
    stepBy: (steps) => go(step + steps),
    turnBy,
    onKeyDown(event) {
      if (!KEYS[event.key] || event.altKey) return;
      event.preventDefault();
      KEYS[event.key]?.();
    },
  };
}
