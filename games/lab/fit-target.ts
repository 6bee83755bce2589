import { UNFINISHED } from "./facts";
import type { MatchFacts } from "./types";

export interface Fit {
  readonly target: number;
  /** The share of the trials that would have cleared it. */
  readonly share: number;
  readonly reachable: boolean;
}

/** The target that the share of trials nearest to `wanted` made. Null if there are no trials. */
export function fitTarget(trials: readonly MatchFacts[], wanted: number): Fit | null {
  const pointsOf = ({ scores }: MatchFacts): number => Math.max(1, scores[0] ?? 0);
  const neverLost = ({ cause, levelsCleared }: MatchFacts): boolean => cause === UNFINISHED || levelsCleared === 1;
  const lost = trials.filter((trial) => !neverLost(trial));
  const lasting = trials.filter(neverLost).map(pointsOf);
  const reachable = lasting.length <= wanted * trials.length;
  // Beyond what every lasting trial made, nothing is known.
  const ceiling = lasting.reduce((a, b) => Math.min(a, b), Infinity);
  let best: Fit | null = null;
  for (const target of [...new Set(trials.map(pointsOf))].filter((points) => points <= ceiling).sort((a, b) => a - b)) {
    const share = (lasting.length + lost.filter(({ scores }) => (scores[0] ?? 0) >= target).length) / trials.length;
    if (!best || Math.abs(share - wanted) < Math.abs(best.share - wanted)) best = { target, share, reachable };
  }
  return best;
}
