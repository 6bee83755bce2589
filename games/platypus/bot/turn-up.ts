import type { Cell } from "../types";
import type { Known } from "./board-memory";
import { type Guess, guessWords } from "./guesses";
import { bitsOfAll } from "./match-bits";
import { type Board, type Situation, turnUpRecalled, turnUpUnknown } from "./situation";

/** Each face once: a second tile with the same face offers nothing new. */
export const distinct = (tiles: readonly Known[]): Known[] =>
  tiles.filter((tile, index) => tiles.findIndex(({ face }) => face === tile.face) === index);

/** What a plan tries for the next tile: the faces that an unknown one may have, and tiles that it recalls. */
export interface Tries {
  readonly guesses: readonly Guess[];
  readonly recalled: readonly Known[];
}

/** Where colours must match too, there are too many faces to try each, so those that match nothing count as one. */
export function triesFor(
  { rules, bitsOf, hand, faceGuesses, wordGuesses }: Situation,
  { faceUp, recalled }: Board,
): Tries {
  if (rules.matchOn === "word") return { guesses: wordGuesses(), recalled: distinct(recalled) };
  const inReach = bitsOfAll([...hand, ...faceUp.map(({ face }) => face)], bitsOf);
  // The first tile of a turn can also be matched by the second.
  let once = 0;
  let twice = 0;
  for (const { face } of faceUp.length === 0 ? recalled : []) {
    twice |= once & bitsOf(face);
    once |= bitsOf(face);
  }
  const matching = recalled.filter(({ face }) => bitsOf(face) & (inReach | twice));
  return {
    guesses: guessWords(faceGuesses(), (face) => (bitsOf(face) & (inReach | once)) !== 0),
    recalled: distinct([...matching, ...recalled.slice(0, 1)]),
  };
}

/** The best cell to turn up next, given what each resulting board is worth. Null if no tile is face down. */
export function bestToTurnUp(
  board: Board,
  { guesses, recalled }: Tries,
  worthOf: (board: Board) => number,
): { cell: Cell; worth: number } | null {
  const cell = board.unknown.at(-1);
  let best: { cell: Cell; worth: number } | null = null;
  if (cell !== undefined) {
    best = {
      cell,
      worth: guesses.reduce((sum, guess) => sum + guess.chance * worthOf(turnUpUnknown(board, guess)), 0),
    };
  }
  for (const tile of recalled) {
    const worth = worthOf(turnUpRecalled(board, tile));
    if (!best || worth > best.worth) best = { cell: tile.cell, worth };
  }
  return best;
}
