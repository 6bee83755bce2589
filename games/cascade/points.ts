import type { Rules } from "./settings";

/** What a chain or a set of this many cards is worth. */
export function chainPoints(
  length: number,
  rules: Pick<Rules, "matchPoints" | "longestScoredChain" | "chainPoints">,
): number {
  if (length < 2) return 0;
  const listed = rules.chainPoints;
  if (listed) return listed[Math.min(length - 2, listed.length - 1)] ?? 0;
  const scored = Math.min(length, rules.longestScoredChain);
  return scored === 2 ? rules.matchPoints : rules.matchPoints * (1 + 2 ** (scored - 2));
}
