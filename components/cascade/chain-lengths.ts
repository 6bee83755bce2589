import type { Rules } from "@/games/cascade/public";

/** A longer chain scores as this many cards. */
export const longestScored = (rules: Rules): number =>
  rules.chainPoints ? rules.chainPoints.length + 1 : rules.longestScoredChain;

/** From a pair up to `longest` cards. */
export const chainLengths = (longest: number): number[] => Array.from({ length: longest - 1 }, (_, index) => index + 2);
