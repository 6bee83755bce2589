import type { Viewer } from "../engine/game";
import { occupied } from "./stacks";
import { handOf, type State } from "./state";
import type { Word } from "./tiles";
import { faceDownCells, findMatches, mustReveal, whyNoAction } from "./turn";
import type { Choices } from "./types";

function actionChoices(state: State): Omit<Choices, "reveal" | "score" | "pass"> {
  const cells = occupied(state.board);
  const decks = occupied(state.decks);
  const faceDown = faceDownCells(state);
  const tiles = [...new Set(handOf(state, state.turn))];
  const seats = occupied(state.hands).filter((seat) => seat !== state.turn);
  const offers = (word: Word, targets: readonly unknown[]): boolean =>
    targets.length > 0 && whyNoAction(state, word) === null;
  return {
    ...(offers("DRAW", decks) && { draw: { decks } }),
    ...(offers("SWAP", tiles) && { swap: { cells, tiles } }),
    ...(offers("FLIP", faceDown) && { flip: { cells: faceDown } }),
    ...(offers("PILE", decks) && { pile: { decks, cells } }),
    ...(offers("STEAL", seats) && { steal: { seats } }),
    ...(offers("TAKE", state.faceUp) && { take: { cells: state.faceUp } }),
    ...(offers("PEEK", faceDown) && { peek: { cells: faceDown } }),
    ...(state.board.length > 1 && offers("MOVE", cells) && { move: { from: cells, to: [...state.board.keys()] } }),
  };
}

/** Null unless the viewer is to move. */
export function choicesFor(state: State, viewer: Viewer): Choices | null {
  if (state.over || viewer !== state.turn) return null;
  if (mustReveal(state)) return { reveal: faceDownCells(state), score: [], pass: false };
  return { reveal: [], score: findMatches(state), pass: true, ...actionChoices(state) };
}
