import type { Rules } from "./settings";

/** What a chain or a set of this many cards is worth. */
export function chainPoints(length: number, rules: Pick<Rules, "matchPoints" | "longestScoredChain">): number {
  const scored = Math.min(length, rules.longestScoredChain);
  if (scored < 2) return 0;
  return scored === 2 ? rules.matchPoints : rules.matchPoints * (1 + 2 ** (scored - 2));
}
