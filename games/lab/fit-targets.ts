import { UNFINISHED } from "./facts";
import type { LevelProposal } from "./question-types";
import type { MatchFacts } from "./types";

/** A target is above the one before it, and at most this many times as high. */
export const STEEPEST_RISE = 2;
/** A level's clear rate may be this far from the one asked for. */
const RATE_TOLERANCE = 0.1;
/** Of targets that fit equally well, these prefer the ones that are near the current ones, and that rise evenly. */
const COST_OF_CHANGE = 0.0005;
const COST_OF_RISE = 0.003;

/** From 1 to a million, in steps of a tenth or so: numbers that a designer would write. */
const ROUND_TARGETS: readonly number[] = [
  ...Array.from({ length: 10 }, (_, index) => index + 1),
  ...[1, 10, 100, 1000, 10_000].flatMap((scale) =>
    [
      11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 22, 24, 26, 28, 30, 32, 35, 38, 40, 45, 50, 55, 60, 65, 70, 75, 80, 90,
      100,
    ].map((digits) => digits * scale),
  ),
];

export interface LevelTrials {
  /** Runs of the level alone, with the target out of reach. */
  readonly trials: readonly MatchFacts[];
  /** The share of all runs that should clear it. */
  readonly asked: number;
  readonly current: number;
}

export type Fit = Pick<LevelProposal, "target" | "obstacle">;

/** Targets up to some level, and the share of all runs that clear them. */
interface Path {
  readonly target: number;
  readonly share: number;
  readonly cost: number;
  readonly before?: Path;
}

const wasLost = ({ cause, levelsCleared }: MatchFacts): boolean => cause !== UNFINISHED && levelsCleared === 0;

/** The share of the trials that would have made this target. */
const clearRate = (trials: readonly MatchFacts[], target: number): number =>
  1 - trials.filter((trial) => wasLost(trial) && (trial.scores[0] ?? 0) < target).length / (trials.length || 1);

/** Of the paths that reach one target with much the same share, only the cheapest can be the best in the end. */
function extend(paths: readonly Path[], { trials, asked, current }: LevelTrials): Path[] {
  return ROUND_TARGETS.flatMap((target) => {
    const rate = clearRate(trials, target);
    const change = COST_OF_CHANGE * Math.log(target / current) ** 2;
    const cheapest = new Map<number, Path>();
    for (const before of paths) {
      if (before.target > 0 && (target <= before.target || target > STEEPEST_RISE * before.target)) continue;
      const share = before.share * rate;
      const rise = COST_OF_RISE * Math.log(target / (before.target || target)) ** 2;
      const cost = before.cost + (share - asked) ** 2 + change + rise;
      const bucket = Math.round(100 * share);
      if (cost < (cheapest.get(bucket)?.cost ?? Infinity)) cheapest.set(bucket, { target, share, cost, before });
    }
    return [...cheapest.values()];
  });
}

function obstacleOf({ trials, asked }: LevelTrials, { share, before }: Path): Fit["obstacle"] {
  if (Math.abs(share - asked) <= RATE_TOLERANCE) return undefined;
  if (share < asked) return "tooHard";
  const fewestCleared = (before?.share ?? 1) * clearRate(trials, Infinity);
  return fewestCleared > asked + RATE_TOLERANCE && clearRate(trials, Infinity) > 0.5 ? "neverLost" : "tooEasy";
}

/** The rising targets whose clear rates are nearest to those asked for, by least squares over all the levels at once. */
export function fitTargets(levels: readonly LevelTrials[]): Fit[] {
  const ends = levels.reduce<Path[]>(extend, [{ target: 0, share: 1, cost: 0 }]);
  let path: Path | undefined = ends.reduce((a, b) => (b.cost < a.cost ? b : a));
  const fits: Fit[] = [];
  for (const level of levels.toReversed()) {
    if (!path) break;
    fits.unshift({ target: path.target, obstacle: obstacleOf(level, path) });
    path = path.before;
  }
  return fits;
}
