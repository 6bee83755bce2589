import type { Seat } from "../engine/game";
import { choicesFor } from "./choices";
import type { State } from "./state";
import type { Choices, Move } from "./types";

const claimAll = (matches: Choices["score"]): Move => ({
  type: "score",
  cells: matches.flatMap(({ cells }) => cells).sort((a, b) => a - b),
  tiles: matches.flatMap(({ tiles }) => tiles).sort(),
});

/** The fullest claim, then each word by itself. Listing every subset of a large hand would take thousands of moves. */
function scoreMoves(matches: Choices["score"]): Move[] {
  const singleWords = matches.map((match) => claimAll([match]));
  return matches.length > 1 ? [claimAll(matches), ...singleWords] : singleWords;
}

export function legalMoves(state: State, seat: Seat): Move[] {
  const choices = choicesFor(state, seat);
  if (!choices) return [];
  const { reveal, score, draw, swap, flip, pile, steal, take, peek, move, pass } = choices;
  return [
    ...reveal.map((cell): Move => ({ type: "reveal", cell })),
    ...scoreMoves(score),
    ...(draw?.decks.map((deck): Move => ({ type: "draw", deck })) ?? []),
    ...(swap?.cells.flatMap((cell) => swap.tiles.map((tile): Move => ({ type: "swap", cell, tile }))) ?? []),
    ...(flip?.cells.map((cell): Move => ({ type: "flip", cell })) ?? []),
    ...(pile?.decks.flatMap((deck) => pile.cells.map((cell): Move => ({ type: "pile", deck, cell }))) ?? []),
    ...(steal?.seats.map((from): Move => ({ type: "steal", seat: from })) ?? []),
    ...(take?.cells.map((cell): Move => ({ type: "take", cell })) ?? []),
    ...(peek?.cells.map((cell): Move => ({ type: "peek", cell })) ?? []),
    ...(move?.from.flatMap((from) =>
      move.to.filter((to) => to !== from).map((to): Move => ({ type: "move", from, to })),
    ) ?? []),
    ...(pass ? [{ type: "pass" } as const] : []),
  ];
}
