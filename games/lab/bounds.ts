import type { SettingField } from "../rulesets/setting-fields";

// The rules allow games that all but never end, so work is counted in moves.

/** For one job, unless its caller allows another number. */
export const MOST_MOVES = 2_000_000;
export const MOST_MOVES_PER_GAME = 10_000;
export const MOST_GAMES = 100_000;
/** A bot that lasts this long in one level, about ten minutes of play, is taken never to lose it. */
export const MOST_MOVES_PER_TRIAL = 600;

export const MOST_SWEEP_VALUES = 9;
/** Settings that one search may vary. */
export const MOST_VARIED = 6;

/** Tables and lists of numbers have no one value to step through. */
export const canVary = ({ kind }: Pick<SettingField, "kind">): boolean =>
  kind === "number" || kind === "switch" || kind === "oneOf" || kind === "someOf";
