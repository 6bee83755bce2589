import type { Text } from "@/messages/message";
import { STRENGTHS } from "../bots/strengths";
import type { Game } from "../engine/game";
import type { Batch, Played } from "./batch";
import { levelsByStrengthChart, strengthsChart } from "./charts";
import { duelBatch, LADDER, MEMORY_DUEL } from "./duels";
import { countLevels } from "./report";
import type { Chart, Warning } from "./types";
import { memoryWarnings } from "./warnings";

/** The games that set the strengths side by side, and what to make of them. */
export interface Comparison {
  readonly batches: readonly Batch[];
  read(facts: Played["facts"]): {
    readonly charts: readonly Chart<Text>[];
    readonly warnings: readonly Warning<Text>[];
  };
}

const NONE: Comparison = { batches: [], read: () => ({ charts: [], warnings: [] }) };

function byDuels(rules: unknown, games: number, seed: string): Comparison {
  const duels = [...LADDER, MEMORY_DUEL];
  return {
    batches: duels.map((duel) => duelBatch(duel, rules, games, seed)),
    read: (facts) => ({
      charts: [strengthsChart(duels.map((duel, index) => ({ ...duel, matches: facts[index] ?? [] })))],
      warnings: memoryWarnings(facts.at(-1) ?? []),
    }),
  };
}

function byLevels(rules: unknown, games: number, seed: string, levelCount: number): Comparison {
  return {
    batches: STRENGTHS.map((strength) => ({
      games,
      match: (index) => ({ rules, strengths: [strength], seed: `${seed}/levels/${index}` }),
    })),
    read(facts) {
      const samples = STRENGTHS.map((strength, index) => ({ strength, runs: facts[index] ?? [] }));
      return { charts: [levelsByStrengthChart(samples, levelCount)], warnings: [] };
    },
  };
}

export function compareStrengths(game: Game, rules: unknown, seats: number, games: number, seed: string): Comparison {
  if (games === 0) return NONE;
  if (seats > 1) return byDuels(rules, games, seed);
  const levelCount = countLevels(game, rules, seats);
  return levelCount > 0 ? byLevels(rules, games, seed, levelCount) : NONE;
}
