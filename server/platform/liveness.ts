import { perSite } from "./per-site";
import type { Site } from "./site";
import { SECOND } from "./time";

/** Longer than a turn can take when one of its queries has to time out. */
const LONGEST_TURN: number = 30 * SECOND;

export interface LoopWatch {
  /** Call it after each turn that did its work, and not after one that failed. */
  turned(): void;
  /** The loop was stopped on purpose. */
  stop(): void;
}

export interface LoopStatus {
  readonly name: string;
  readonly sinceTurnMs: number;
  readonly isStalled: boolean;
}

// Times are from `performance.now`, which a change of the wall clock does not move.
const loopsOf = perSite(() => new Set<{ readonly name: string; readonly limitMs: number; turnedAt: number }>());

/** The health check fails while a background loop has gone `limitMs` without a turn. */
export function watchLoop(site: Site, name: string, limitMs = LONGEST_TURN): LoopWatch {
  const loop = { name, limitMs, turnedAt: performance.now() };
  loopsOf(site).add(loop);
  return {
    turned() {
      loop.turnedAt = performance.now();
    },
    stop: () => void loopsOf(site).delete(loop),
  };
}

export function listLoops(site: Site): LoopStatus[] {
  return [...loopsOf(site)].map(({ name, limitMs, turnedAt }) => {
    const sinceTurnMs = performance.now() - turnedAt;
    return { name, sinceTurnMs, isStalled: sinceTurnMs > limitMs };
  });
}
