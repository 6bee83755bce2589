import { type Message, message, type Text } from "@/messages/message";
import { botName } from "@/messages/player-name";
import { BOT_PROFILES, type Strength } from "../bots/strengths";
import type { Action } from "./actions";
import { type Duel, strongerWins } from "./duels";
import { histogram, tally } from "./histogram";
import { timesMade } from "./measures";
import { clearShares, estimateMean, estimateShare, seatWins } from "./statistics";
import type { Chart, Estimate, MatchFacts } from "./types";

type Matches = readonly MatchFacts[];

const heading = (id: Chart["id"]): Pick<Chart<Text>, "id" | "title" | "description" | "categoryLabel"> => ({
  id,
  title: message(`lab:chart.${id}.title`),
  description: message(`lab:chart.${id}.description`),
  categoryLabel: message(`lab:chart.${id}.category`),
});

const nameOf = (strength: Strength): Text => botName(BOT_PROFILES[strength].name);

const numbered = (key: "lab:seat" | "lab:level", count: number): Text[] =>
  Array.from({ length: count }, (_, index) => message(key, { number: index + 1 }));

export const winsChart = (matches: Matches, seats: number): Chart<Text> => ({
  ...heading("wins"),
  unit: "share",
  categories: numbered("lab:seat", seats),
  series: [{ label: message("lab:series.wins"), points: seatWins(matches, seats) }],
  fair: 1 / seats,
});

export function spreadChart(id: "length" | "scores" | "leadChanges", values: readonly number[]): Chart<Text> {
  const counts = tally(values);
  const { categories, shares } = histogram([counts]);
  const series = shares.map((points) => ({ label: message("lab:series.share"), points }));
  return { ...heading(id), unit: "share", categories, series, tally: counts };
}

export const endingsChart = (endCauses: Readonly<Record<string, number>>, games: number): Chart<Text> => ({
  ...heading("endings"),
  unit: "share",
  categories: Object.keys(endCauses).map((cause) => message("lab:ending", { cause })),
  series: [
    {
      label: message("lab:series.games"),
      points: Object.values(endCauses).map((count) => estimateShare(count, games)),
    },
  ],
});

const perGameChart = (id: Chart["id"], categories: readonly Text[], points: readonly Estimate[]): Chart<Text> => ({
  ...heading(id),
  unit: "perGame",
  categories,
  series: [{ label: message("lab:series.perGame"), points }],
});

/** Leaves out the actions, which are too few to be seen beside the reveals. */
export function movesChart(matches: Matches, featured: readonly string[], actions: readonly Action[]): Chart<Text> {
  const made = new Set(matches.flatMap(({ moves }) => Object.keys(moves)));
  const types = [...new Set([...featured, ...[...made].sort()])].filter((type) =>
    actions.every((action) => action.type !== type),
  );
  return perGameChart(
    "moves",
    types.map((type) => message("lab:move", { type })),
    types.map((type) => timesMade(matches, type)),
  );
}

export const actionsChart = (matches: Matches, actions: readonly Action[]): Chart<Text> =>
  perGameChart(
    "actions",
    actions.map(({ label }) => label),
    actions.map(({ type }) => timesMade(matches, type)),
  );

export const pointsChart = (matches: Matches, sources: Readonly<Record<string, Message>>): Chart<Text> =>
  perGameChart(
    "points",
    Object.values(sources),
    Object.keys(sources).map((source) =>
      estimateMean(matches.map(({ points, seats }) => (points?.[source] ?? 0) / seats)),
    ),
  );

export const levelsChart = (runs: Matches, levelCount: number): Chart<Text> => ({
  ...heading("levels"),
  unit: "share",
  categories: numbered("lab:level", levelCount),
  series: [{ label: message("lab:series.runs"), points: clearShares(runs, levelCount) }],
});

export const levelsByStrengthChart = (
  samples: readonly { readonly strength: Strength; readonly runs: Matches }[],
  levelCount: number,
): Chart<Text> => ({
  ...heading("levelsByStrength"),
  unit: "share",
  categories: numbered("lab:level", levelCount),
  series: samples.map(({ strength, runs }) => ({
    label: nameOf(strength),
    points: clearShares(runs, levelCount),
  })),
});

export const strengthsChart = (duels: readonly (Duel & { readonly matches: Matches })[]): Chart<Text> => ({
  ...heading("strengths"),
  unit: "share",
  categories: duels.map(({ stronger, weaker }) =>
    message("lab:duel", { stronger: nameOf(stronger), weaker: nameOf(weaker) }),
  ),
  series: [{ label: message("lab:series.strongerWins"), points: duels.map(({ matches }) => strongerWins(matches)) }],
  fair: 0.5,
});
