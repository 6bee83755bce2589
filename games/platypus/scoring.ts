import { countPile } from "./count-pile";
import { handOf, type State } from "./state";
import type { ScoreBreakdown } from "./types";

/** The count as if the game ended now. Under `handsScore` it is secret until the game does end. */
export const finalBreakdowns = (state: State): ScoreBreakdown[] =>
  state.piles.map((pile, seat) =>
    countPile(state.rules.handsScore ? [...pile, ...handOf(state, seat)] : pile, state.rules),
  );

export const finalScores = (state: State): number[] => finalBreakdowns(state).map(({ total }) => total);

export const publicScores = (state: State): number[] =>
  state.over ? finalScores(state) : state.piles.map((pile) => countPile(pile, state.rules).total);
