import { type Word, wordOf } from "../tiles";
import { MOST_FACE_UP } from "../turn";
import type { Cell, Move } from "../types";
import { appraise, type Prospect } from "./appraise";
import type { Known } from "./board-memory";
import { fullestClaim, smallerClaims, withoutTiles } from "./claims";
import type { Guess } from "./guesses";
import { type Situation, type Table, turnUpRecalled, turnUpUnknown } from "./situation";

export interface Option {
  readonly move: Move;
  readonly worth: number;
}

/** Each face once: a second tile with the same face offers nothing new. */
export const distinct = (tiles: readonly Known[]): Known[] =>
  tiles.filter((tile, index) => tiles.findIndex(({ face }) => face === tile.face) === index);

/** The best cell to turn up next, given what each resulting table is worth. Null if no tile is face down. */
export function bestToTurnUp(
  table: Table,
  guesses: readonly Guess[],
  worthOf: (table: Table) => number,
): { cell: Cell; worth: number } | null {
  const cell = table.unknown.at(-1);
  let best: { cell: Cell; worth: number } | null = null;
  if (cell !== undefined) {
    best = {
      cell,
      worth: guesses.reduce((sum, guess) => sum + guess.chance * worthOf(turnUpUnknown(table, guess)), 0),
    };
  }
  for (const tile of distinct(table.recalled)) {
    const worth = worthOf(turnUpRecalled(table, tile));
    if (!best || worth > best.worth) best = { cell: tile.cell, worth };
  }
  return best;
}

/** The best way to go on once the reveals are done: a claim, an action or a pass. */
export function decide(situation: Situation, table: Table): Option {
  const { hand, rules, plans, deck, deckTiles, victim } = situation;
  const { faceUp } = table;
  const known = faceUp.concat(table.recalled);
  const unchanged: Prospect = { scored: [], hand, gains: null, known, boardChange: 0, deckChange: 0 };
  let best: Option = { move: { type: "pass" }, worth: appraise(situation, unchanged) };
  const consider = (move: Move, changes: Partial<Prospect>): void => {
    const {
      scored = [],
      hand: held = hand,
      gains = null,
      known: left = known,
      boardChange = 0,
      deckChange = 0,
    } = changes;
    const worth = appraise(situation, { scored, hand: held, gains, known: left, boardChange, deckChange });
    if (worth > best.worth) best = { move, worth };
  };
  const knownBut = (tile: Known): Known[] => known.filter((other) => other !== tile);

  const claim = fullestClaim(faceUp, hand);
  for (const { fromBoard, fromHand } of claim ? [claim, ...(plans ? smallerClaims(claim) : [])] : []) {
    consider(
      { type: "score", cells: fromBoard.map(({ cell }) => cell), tiles: fromHand },
      {
        scored: fromBoard.map(({ face }) => face).concat(fromHand),
        hand: withoutTiles(hand, fromHand),
        known: known.filter((tile) => !fromBoard.includes(tile)),
        boardChange: -fromBoard.length,
      },
    );
  }
  if (faceUp.length === MOST_FACE_UP || (claim && !rules.actionDespiteMatch)) return best;

  const shows = (word: Word): boolean => faceUp.some(({ face }) => wordOf(face) === word);
  if (shows("DRAW") && deckTiles > 0) consider({ type: "draw", deck }, { gains: "deck", deckChange: -1 });
  if (shows("STEAL") && victim) {
    consider({ type: "steal", seat: victim.seat }, { gains: victim.isRival ? "rival" : "bystander" });
  }
  for (const tile of shows("TAKE") ? faceUp : []) {
    consider({ type: "take", cell: tile.cell }, { hand: [...hand, tile.face], known: knownBut(tile), boardChange: -1 });
  }
  // Buries a tile that the next player could use.
  for (const tile of shows("PILE") && deckTiles > 0 ? distinct(known) : []) {
    consider({ type: "pile", deck, cell: tile.cell }, { known: knownBut(tile), boardChange: 1, deckChange: -1 });
  }
  // Trades a tile that everybody has seen for one that only the bot knows.
  for (const tile of shows("SWAP") ? distinct(known) : []) {
    for (const face of new Set(hand)) {
      const planted = { cell: tile.cell, face, isPublic: false };
      consider(
        { type: "swap", cell: tile.cell, tile: face },
        { hand: hand.with(hand.indexOf(face), tile.face), known: [...knownBut(tile), planted] },
      );
    }
  }
  const flip = shows("FLIP") && bestToTurnUp(table, situation.wordGuesses(), (next) => decide(situation, next).worth);
  return flip && flip.worth > best.worth ? { move: { type: "flip", cell: flip.cell }, worth: flip.worth } : best;
}
