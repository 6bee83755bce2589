import type { Text } from "@/messages/message";
import type { Game } from "../engine/game";
import { listActions } from "./actions";
import { actionsChart, endingsChart, levelsChart, movesChart, pointsChart, spreadChart, winsChart } from "./charts";
import { measure } from "./measures";
import { mean, seatWins, sum } from "./statistics";
import type { MatchFacts, Report } from "./types";
import { levelWarnings, seatWarnings, seldomUsedWarnings, stalemateWarnings, unusedMoveWarnings } from "./warnings";

/** 0 unless these are solo runs of a game with levels. */
export const countLevels = (game: Game, rules: unknown, seats: number): number =>
  seats === 1 ? (game.levels?.targets(rules).length ?? 0) : 0;

function countCauses(matches: readonly MatchFacts[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const cause of matches.map((match) => match.cause).sort()) counts[cause] = (counts[cause] ?? 0) + 1;
  return counts;
}

function measureActions(
  game: Game,
  rules: unknown,
  matches: readonly MatchFacts[],
): Pick<Report, "actionShare" | "actionsPerGame"> {
  if (!game.actions) return {};
  const timesUsed = (type: string): number => mean(matches.map(({ moves }) => moves[type] ?? 0));
  const actionsPerGame = Object.fromEntries(
    Object.entries(game.actions(rules)).map(([name, type]) => [name, timesUsed(type)]),
  );
  const meanTurns = mean(matches.map(({ turns }) => turns));
  return { actionShare: meanTurns > 0 ? sum(Object.values(actionsPerGame)) / meanTurns : 0, actionsPerGame };
}

/** Leaves out the matches that had another number of seats, whose figures cannot be mixed with these. */
export function buildReport(game: Game, rules: unknown, seats: number, facts: readonly MatchFacts[]): Report<Text> {
  const matches = facts.filter((match) => match.seats === seats);
  const turns = matches.map((match) => match.turns);
  const scores = matches.flatMap((match) => match.scores);
  const leadChanges = matches.map((match) => match.leadChanges);
  const endCauses = countCauses(matches);
  const featured = game.featuredMoves(rules);
  const actions = listActions(game, rules);
  const sources = game.pointSources?.names(rules);
  const levelCount = countLevels(game, rules, seats);
  const isSolo = seats === 1;
  return {
    game: game.id,
    seats,
    games: matches.length,
    winsBySeat: isSolo && matches.length > 0 ? [1] : seatWins(matches, seats).map(({ value }) => value),
    meanTurns: mean(turns),
    meanScore: mean(scores),
    meanLeadChanges: mean(leadChanges),
    meanHandOvers: mean(matches.map((match) => match.handOvers)),
    ...measureActions(game, rules, matches),
    measures: measure(game, rules, seats, matches),
    endCauses,
    charts: [
      ...(isSolo ? [] : [winsChart(matches, seats)]),
      ...(levelCount > 0 ? [levelsChart(matches, levelCount)] : []),
      spreadChart("length", turns),
      spreadChart("scores", scores),
      ...(sources ? [pointsChart(matches, sources)] : []),
      endingsChart(endCauses, matches.length),
      ...(actions.length > 0 ? [actionsChart(matches, actions)] : []),
      movesChart(matches, featured, actions),
      ...(isSolo ? [] : [spreadChart("leadChanges", leadChanges)]),
    ],
    warnings: [
      ...seatWarnings(matches, seats),
      ...stalemateWarnings(matches),
      ...unusedMoveWarnings(matches, featured),
      ...seldomUsedWarnings(matches, actions),
      ...levelWarnings(matches, levelCount),
    ],
  };
}
