import { BOT_PROFILES, type Strength } from "../bots/strengths";
import { type Duel, strongerWins } from "./duels";
import { histogram } from "./histogram";
import { clearShares, estimateShare, mean, seatWins } from "./statistics";
import type { Chart, MatchFacts } from "./types";

type Matches = readonly MatchFacts[];

const numbered = (word: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => `${word} ${index + 1}`);

export const winsChart = (matches: Matches, seats: number): Chart => ({
  id: "wins",
  title: "Wins by seat",
  description: "Each seat's share of the wins. A shared win is split.",
  categoryLabel: "Seat",
  unit: "share",
  categories: numbered("Seat", seats),
  series: [{ label: "Wins", points: seatWins(matches, seats) }],
  fair: 1 / seats,
});

export function spreadChart(
  wording: Pick<Chart, "id" | "title" | "description" | "categoryLabel">,
  values: readonly number[],
): Chart {
  const { categories, shares } = histogram(values);
  const points = shares.map((value) => ({ value }));
  return { ...wording, unit: "share", categories, series: [{ label: "Share", points }] };
}

export const endingsChart = (endCauses: Readonly<Record<string, number>>, games: number): Chart => ({
  id: "endings",
  title: "How games end",
  description: "The share of games that end in each way.",
  categoryLabel: "Ending",
  unit: "share",
  categories: Object.keys(endCauses),
  series: [{ label: "Games", points: Object.values(endCauses).map((count) => estimateShare(count, games)) }],
});

export function movesChart(matches: Matches, featured: readonly string[]): Chart {
  const made = new Set(matches.flatMap(({ moves }) => Object.keys(moves)));
  const categories = [...new Set([...featured, ...[...made].sort()])];
  const points = categories.map((type) => ({ value: mean(matches.map(({ moves }) => moves[type] ?? 0)) }));
  return {
    id: "moves",
    title: "Moves used",
    description: "How often each type of move is made in a game, by all players together.",
    categoryLabel: "Move",
    unit: "perGame",
    categories,
    series: [{ label: "Per game", points }],
  };
}

export const levelsChart = (runs: Matches, levelCount: number): Chart => ({
  id: "levels",
  title: "Levels cleared",
  description: "The share of all runs that clear each level.",
  categoryLabel: "Level",
  unit: "share",
  categories: numbered("Level", levelCount),
  series: [{ label: "Runs", points: clearShares(runs, levelCount) }],
});

export const levelsByStrengthChart = (
  samples: readonly { readonly strength: Strength; readonly runs: Matches }[],
  levelCount: number,
): Chart => ({
  ...levelsChart([], levelCount),
  id: "levelsByStrength",
  title: "Levels cleared at each strength",
  series: samples.map(({ strength, runs }) => ({
    label: BOT_PROFILES[strength].name,
    points: clearShares(runs, levelCount),
  })),
});

export const strengthsChart = (duels: readonly (Duel & { readonly matches: Matches })[]): Chart => ({
  id: "strengths",
  title: "How much memory matters",
  description: "The stronger bot's share of the wins in two-player games, with seats alternated.",
  categoryLabel: "Bots",
  unit: "share",
  categories: duels.map(({ stronger, weaker }) => `${BOT_PROFILES[stronger].name} v ${BOT_PROFILES[weaker].name}`),
  series: [{ label: "Stronger bot wins", points: duels.map(({ matches }) => strongerWins(matches)) }],
  fair: 0.5,
});
