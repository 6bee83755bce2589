import { type KeyboardEvent, useEffect, useState } from "react";
import type { ReplayOutline } from "@/server/api/types";
import type { LoadedFrames } from "./use-replay-frames";

const STEP_MS = 1100;

export interface ReplaySteps {
  readonly isPlaying: boolean;
  togglePlay(): void;
  go(step: number): void;
  stepBy(steps: number): void;
  turnBy(direction: 1 | -1): void;
  onKeyDown(event: KeyboardEvent): void;
}

export function useReplaySteps(
  { length, turnStarts }: ReplayOutline,
  { frames, index, nextAt, isLoading }: LoadedFrames,
  step: number,
  setStep: (step: number) => void,
): ReplaySteps {
  const [wantsPlay, setWantsPlay] = useState(false);
  const isAtEnd = step >= length - 1;
  const isPlaying = wantsPlay && !isAtEnd;
  const frame = frames[index];
  // Where time was part of the game, it passes as it did.
  const wait = frame?.timerRuns && nextAt !== undefined ? nextAt - frame.at : STEP_MS;
  useEffect(() => {
    if (!isPlaying || isLoading) return;
    const timer = setTimeout(() => setStep(step + 1), wait);
    return () => clearTimeout(timer);
  }, [isPlaying, isLoading, step, wait, setStep]);

  // Each step rewrites the address, and that would cancel the page load that a link or a button has begun.
  useEffect(() => {
    function pauseOnAction({ target }: MouseEvent): void {
      if (target instanceof Element && target.closest("a, button:not(fieldset *)")) setWantsPlay(false);
    }
    document.addEventListener("click", pauseOnAction, true);
    return () => document.removeEventListener("click", pauseOnAction, true);
  }, []);

  function go(to: number): void {
    setWantsPlay(false);
    setStep(Math.max(0, Math.min(length - 1, to)));
  }
  function turnBy(direction: 1 | -1): void {
    if (direction > 0) go(turnStarts.find((start) => start > step) ?? Infinity);
    else go(turnStarts.findLast((start) => start < step) ?? 0);
  }
  function togglePlay(): void {
    if (isAtEnd) setStep(0);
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
