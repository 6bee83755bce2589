import { type Face, type Word, wordOf } from "../tiles";
import { MOST_FACE_UP } from "../turn";
import type { Move } from "../types";
import { appraise, type Prospect } from "./appraise";
import type { Known } from "./board-memory";
import { fullestClaim, smallerClaims, withoutTiles } from "./claims";
import { guessWords } from "./guesses";
import { bitsOfAll } from "./match-bits";
import type { Board, Situation } from "./situation";
import { bestToTurnUp, distinct, triesFor } from "./turn-up";

export interface Option {
  readonly move: Move;
  readonly worth: number;
}

/** A guess at the chance that an opponent no longer recalls a tile once it has been moved. */
const LOSES_TRACK = 0.5;

/** The best way to go on once the reveals are done: a claim, an action or a pass. */
export function decide(situation: Situation, board: Board): Option {
  const { hand, rules, bitsOf, plans, deck, deckTiles, victim } = situation;
  const { faceUp } = board;
  const known = faceUp.concat(board.recalled);
  const unchanged: Prospect = { scored: [], hand, gains: null, known, boardChange: 0, deckChange: 0 };
  const worthOfPass = appraise(situation, unchanged);
  let best: Option = { move: { type: "pass" }, worth: worthOfPass };
  const offer = (move: Move, worth: number): void => {
    if (worth > best.worth) best = { move, worth };
  };
  const consider = (move: Move, changes: Partial<Prospect>): void => {
    const {
      scored = [],
      hand: held = hand,
      gains = null,
      known: left = known,
      boardChange = 0,
      deckChange = 0,
    } = changes;
    offer(move, appraise(situation, { scored, hand: held, gains, known: left, boardChange, deckChange }));
  };
  const knownBut = (tile: Known): Known[] => known.filter((other) => other !== tile);

  const claim = fullestClaim(faceUp, hand, bitsOf);
  for (const { fromBoard, fromHand } of claim ? [claim, ...(plans ? smallerClaims(claim, bitsOf) : [])] : []) {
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
  // Learns a face that nobody else knows, in the hope of a match for its next turn.
  const unknown = board.unknown.at(-1);
  if (shows("PEEK") && unknown !== undefined) {
    const worthOf = (face: Face): number =>
      appraise(situation, { ...unchanged, known: [...known, { cell: unknown, face, isPublic: false }] });
    const inReach = bitsOfAll([...hand, ...known.map(({ face }) => face)], bitsOf);
    const guesses = guessWords(situation.faceGuesses(), (face) => (bitsOf(face) & inReach) !== 0);
    offer(
      { type: "peek", cell: unknown },
      guesses.reduce((sum, { face, chance }) => sum + chance * worthOf(face), 0),
    );
  }
  // Shifts a tile that the next player could use, who may then lose track of it.
  for (const tile of shows("MOVE") ? distinct(known.filter(({ isPublic }) => isPublic)) : []) {
    const to = unknown ?? known.find(({ face }) => !(bitsOf(face) & bitsOf(tile.face)))?.cell;
    if (to === undefined) continue;
    const worthIfLost = appraise(situation, { ...unchanged, known: [...knownBut(tile), { ...tile, isPublic: false }] });
    offer({ type: "move", from: tile.cell, to }, worthOfPass + LOSES_TRACK * (worthIfLost - worthOfPass));
  }
  const flip =
    shows("FLIP") && bestToTurnUp(board, triesFor(situation, board), (next) => decide(situation, next).worth);
  return flip && flip.worth > best.worth ? { move: { type: "flip", cell: flip.cell }, worth: flip.worth } : best;
}
