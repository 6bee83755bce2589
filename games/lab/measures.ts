import type { Game } from "../engine/game";
import { estimateMean, estimateRatio, seatWins, sum } from "./statistics";
import type { Estimate, MatchFacts, Measures } from "./types";

type Matches = readonly MatchFacts[];

export const timesMade = (matches: Matches, type: string, z?: number): Estimate =>
  estimateMean(
    matches.map(({ moves }) => moves[type] ?? 0),
    z,
  );

/** How far the seat that is furthest from an even share of the wins is from it. */
function seatGap(wins: readonly Estimate[]): Estimate {
  const fair = 1 / wins.length;
  const furthest = (distance: (share: Estimate) => number): number => Math.max(0, ...wins.map(distance));
  return {
    value: furthest(({ value }) => Math.abs(value - fair)),
    low: furthest(({ low, high }) => Math.max(low - fair, fair - high)),
    high: furthest(({ low, high }) => Math.max(high - fair, fair - low)),
  };
}

function measureActions(types: readonly string[], matches: Matches): Measures {
  if (types.length === 0) return {};
  const used = matches.map(({ moves }) => sum(types.map((type) => moves[type] ?? 0)));
  const turns = matches.map((match) => match.turns);
  const [rarestAction] = types.map((type) => timesMade(matches, type)).sort((a, b) => a.value - b.value);
  return { actionShare: estimateRatio(used, turns), rarestAction };
}

/** The figures that sum up matches with one number of seats. One that does not apply to them is left out. */
export function measure(game: Game, rules: unknown, seats: number, matches: Matches): Measures {
  if (matches.length === 0) return {};
  const meanOf = (figure: (match: MatchFacts) => number): Estimate => estimateMean(matches.map(figure));
  const wins = seatWins(matches, seats);
  return {
    turns: meanOf(({ turns }) => turns),
    score: meanOf(({ scores }) => sum(scores) / seats),
    ...(seats > 1 && {
      firstSeatWins: wins[0],
      seatGap: seatGap(wins),
      handOvers: meanOf(({ handOvers }) => handOvers),
      leadChanges: meanOf(({ leadChanges }) => leadChanges),
    }),
    ...(seats === 1 && game.levels && { levelsCleared: meanOf(({ levelsCleared }) => levelsCleared ?? 0) }),
    ...measureActions(Object.values(game.actions?.(rules) ?? {}), matches),
  };
}
