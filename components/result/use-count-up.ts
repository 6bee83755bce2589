import { useEffect, useState } from "react";
import { useIsHydrated } from "../ui/use-is-hydrated";

/** One pair, trio or chain, as the count reaches it. */
export interface CountStep {
  readonly seat: number;
  readonly points: number;
}

const FIRST_PAUSE_MS = 450;
const STEP_MS = 160;
const LONGEST_COUNT_MS = 2600;
const SHORTEST_TICK_MS = 60;

export interface CountUp {
  /** How many steps have been counted. */
  readonly counted: number;
  readonly isDone: boolean;
  /** The result appeared on a page that was already open, rather than coming with it. */
  readonly isFresh: boolean;
}

/**
 * Counts through `length` steps, which is null until they are known. A tap or a key ends the count, and it is over from
 * the start under reduced motion and in a result that came with the page.
 */
export function useCountUp(length: number | null): CountUp {
  const [isFresh] = useState(useIsHydrated());
  const [counted, setCounted] = useState(() =>
    isFresh && !matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : Number.POSITIVE_INFINITY,
  );
  const isDone = counted >= (length ?? Number.POSITIVE_INFINITY);

  useEffect(() => {
    if (isDone) return;
    const finish = (): void => setCounted(Number.POSITIVE_INFINITY);
    const stepMs = Math.min(STEP_MS, LONGEST_COUNT_MS / (length || 1));
    const stride = Math.ceil(SHORTEST_TICK_MS / stepMs);
    // The totals must not wait long for steps that are slow to arrive.
    const timer =
      length === null
        ? setTimeout(finish, LONGEST_COUNT_MS)
        : setTimeout(() => setCounted(counted + stride), counted === 0 ? FIRST_PAUSE_MS : stepMs * stride);
    const listening = new AbortController();
    for (const type of ["pointerdown", "keydown"])
      document.addEventListener(type, finish, { signal: listening.signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [counted, isDone, length]);

  return { counted, isDone, isFresh };
}

export const pointsOf = (steps: readonly CountStep[], seat: number): number =>
  steps.reduce((sum, step) => sum + (step.seat === seat ? step.points : 0), 0);

/** The first of each list, then the second of each, and so on: the seats' totals then rise side by side. */
export const inTurns = <Step>(lists: readonly (readonly Step[])[]): Step[] =>
  lists
    .flatMap((steps) => steps.map((step, round) => ({ step, round })))
    .sort((a, b) => a.round - b.round)
    .map(({ step }) => step);
