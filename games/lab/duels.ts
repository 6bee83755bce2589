import type { Strength } from "../bots/strengths";
import type { Batch } from "./batch";
import { estimateShare, sum, winOf } from "./statistics";
import type { Estimate, MatchFacts } from "./types";

export interface Duel {
  readonly stronger: Strength;
  readonly weaker: Strength;
}

/** Neither of the two plans, so what lies between them is memory. */
export const MEMORY_DUEL: Duel = { stronger: "sharp", weaker: "novice" };

export const LADDER: readonly Duel[] = [
  { stronger: "casual", weaker: "novice" },
  { stronger: "sharp", weaker: "casual" },
  { stronger: "perfect", weaker: "sharp" },
];

/** Two players, who change seats after each game. */
export const duelBatch = ({ stronger, weaker }: Duel, rules: unknown, games: number, seed: string): Batch => ({
  games,
  match: (index) => ({
    rules,
    strengths: index % 2 === 0 ? [stronger, weaker] : [weaker, stronger],
    seed: `${seed}/${stronger}-${weaker}/${index}`,
  }),
});

export const strongerWins = (matches: readonly MatchFacts[], z?: number): Estimate =>
  estimateShare(sum(matches.map((match, index) => winOf(match, index % 2))), matches.length, z);
