import type { Estimate, MatchFacts } from "./types";

const Z_95 = 1.96;

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number => (values.length > 0 ? sum(values) / values.length : 0);

/** Wilson's interval, which holds for small samples and near 0 and 1. Split wins only make it cautious. */
export function estimateShare(hits: number, count: number, z: number = Z_95): Estimate {
  if (count === 0) return { value: 0, low: 0, high: 1 };
  const value = hits / count;
  const pull = (z * z) / count;
  const centre = (value + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * value * (1 - value) + (pull * pull) / 4) / (1 + pull);
  return { value, low: hits === 0 ? 0 : centre - reach, high: hits >= count ? 1 : centre + reach };
}

export const shareOf = (matches: readonly MatchFacts[], holds: (match: MatchFacts) => boolean, z?: number): Estimate =>
  estimateShare(matches.filter(holds).length, matches.length, z);

/** A shared win is split. */
export const winOf = ({ winners }: MatchFacts, seat: number): number =>
  winners.includes(seat) ? 1 / winners.length : 0;

/** Each seat's share of the matches that somebody won. */
export function seatWins(matches: readonly MatchFacts[], seats: number, z?: number): Estimate[] {
  const won = matches.filter(({ winners }) => winners.length > 0);
  return Array.from({ length: seats }, (_, seat) =>
    estimateShare(sum(won.map((match) => winOf(match, seat))), won.length, z),
  );
}

/** For each level, the share of all runs that cleared it. */
export const clearShares = (runs: readonly MatchFacts[], levelCount: number): Estimate[] =>
  Array.from({ length: levelCount }, (_, index) => shareOf(runs, (run) => (run.levelsCleared ?? 0) > index));
