import { UNFINISHED } from "./facts";
import type { MatchFacts } from "./types";

export interface Fit {
  readonly target: number;
  /** The share of the trials that would have cleared it. */
  readonly share: number;
  readonly reachable: boolean;
}

const pointsOf = ({ scores }: MatchFacts): number => scores[0] ?? 0;

const wasLost = ({ cause, levelsCleared }: MatchFacts): boolean => cause !== UNFINISHED && levelsCleared === 0;

/**
 * The target that the share of trials nearest to `wanted` made; of equally good ones, the nearest to `current`.
 * If too many trials were never lost, a higher target would only make the level longer, so it stays as it is.
 */
export function fitTarget(trials: readonly MatchFacts[], wanted: number, current: number): Fit {
  if (trials.length === 0) return { target: current, share: 1, reachable: false };
  const losses = trials.filter(wasLost).map(pointsOf);
  const shareAt = (target: number): number => 1 - losses.filter((points) => points < target).length / trials.length;
  if (trials.length - losses.length > wanted * trials.length) {
    return { target: current, share: shareAt(current), reachable: false };
  }
  const miss = ({ share }: Fit): number => Math.abs(share - wanted);
  const [best] = [...new Set([current, ...trials.map((trial) => Math.max(1, pointsOf(trial)))])]
    .map((target) => ({ target, share: shareAt(target), reachable: true }))
    .sort((a, b) => miss(a) - miss(b) || Math.abs(a.target - current) - Math.abs(b.target - current));
  return best as Fit;
}
