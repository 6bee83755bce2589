import type { Estimate, MatchFacts } from "./types";

const Z_95 = 1.96;

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number => (values.length > 0 ? sum(values) / values.length : 0);

/** For figures that cannot be negative. One value alone says nothing of their spread, and gets no width. */
function around(value: number, errors: readonly number[], z: number): Estimate {
  const count = errors.length;
  const reach = count > 1 ? z * Math.sqrt(sum(errors.map((error) => error * error)) / (count - 1) / count) : 0;
  return { value, low: Math.max(0, value - reach), high: value + reach };
}

export function estimateMean(values: readonly number[], z: number = Z_95): Estimate {
  const centre = mean(values);
  const errors = values.map((value) => value - centre);
  return around(centre, errors, z);
}

/** The share that the parts make of the wholes. Turns of one match are not independent, so each match counts once. */
export function estimateRatio(parts: readonly number[], wholes: readonly number[]): Estimate {
  const meanWhole = mean(wholes);
  if (meanWhole === 0) return { value: 0, low: 0, high: 1 };
  const ratio = mean(parts) / meanWhole;
  const errors = parts.map((part, index) => (part - ratio * (wholes[index] ?? 0)) / meanWhole);
  const estimate = around(ratio, errors, Z_95);
  return { ...estimate, high: Math.min(1, estimate.high) };
}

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
