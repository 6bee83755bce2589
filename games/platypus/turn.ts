import { type Message, message } from "@/messages/message";
import { isMatch } from "./matching";
import { occupied, topOf } from "./stacks";
import { handOf, type State } from "./state";
import { type Face, WORDS, type Word, wordOf } from "./tiles";
import type { Cell, Choices } from "./types";
import { wordName } from "./word-name";

// Where the current turn stands. It all follows from the face-up cells, so no phase is stored.

const REVEALS = 2;
/** The third comes from a FLIP. */
export const MOST_FACE_UP = REVEALS + 1;

export const faceDownCells = (state: State): Cell[] =>
  occupied(state.board).filter((cell) => !state.faceUp.includes(cell));

export const mustReveal = (state: State): boolean => state.faceUp.length < REVEALS && faceDownCells(state).length > 0;

const hasFlipped = (state: State): boolean => state.faceUp.length === MOST_FACE_UP;

export const faceShownAt = (state: State, cell: Cell): Face | undefined =>
  state.faceUp.includes(cell) ? topOf(state.board, cell) : undefined;

function cellsShowing(state: State, word: Word): Cell[] {
  return state.faceUp.filter((cell) => {
    const face = topOf(state.board, cell);
    return face !== undefined && wordOf(face) === word;
  });
}

/** The mover's matches. They depend on the mover's hand, so nothing that others see may depend on them. */
export function findMatches(state: State): Choices["score"] {
  const hand = handOf(state, state.turn);
  const fits = (cell: Cell, face: Face | undefined): boolean => {
    const shown = topOf(state.board, cell);
    return !!shown && !!face && isMatch(shown, face, state.rules.matchOn);
  };
  const isMatched = (cell: Cell): boolean =>
    hand.some((tile) => fits(cell, tile)) ||
    state.faceUp.some((other) => other !== cell && fits(cell, topOf(state.board, other)));
  return WORDS.flatMap((word) => {
    const cells = cellsShowing(state, word).filter(isMatched);
    return cells.length === 0
      ? []
      : [{ word, cells, tiles: hand.filter((tile) => cells.some((cell) => fits(cell, tile))) }];
  });
}

/** Why the mover, with the reveals done, cannot use this word's action; null if nothing forbids it. */
export function whyNoAction(state: State, word: Word): Message | null {
  if (hasFlipped(state)) return message("illegal:platypus.actionAfterFlip");
  if (cellsShowing(state, word).length === 0) return message("illegal:platypus.wordNotShown", { word: wordName(word) });
  if (!state.rules.actionDespiteMatch && findMatches(state).length > 0) {
    return message("illegal:platypus.actionWithMatch");
  }
  return null;
}
