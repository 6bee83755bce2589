import { bestOf } from "../../bots/best";
import type { Tiles } from "../state";
import { CLASSIC_WORDS, WORDS, wordOf } from "../tiles";
import type { Cell } from "../types";
import type { Known } from "./board-memory";
import { fullestClaim } from "./claims";
import { decide } from "./decide";
import type { BitsOf } from "./match-bits";
import type { Board, Situation } from "./situation";
import { bestToTurnUp, distinct, triesFor } from "./turn-up";

function claimSize(faceUp: readonly Known[], hand: Tiles, bitsOf: BitsOf): number {
  const claim = fullestClaim(faceUp, hand, bitsOf);
  return claim ? claim.fromBoard.length + claim.fromHand.length : 0;
}

/** A recalled tile that makes a match or adds to one; otherwise a tile that it does not know. */
export function lookForMatch({ faceUp, recalled, unknown }: Board, hand: Tiles, bitsOf: BitsOf): Cell | undefined {
  const sizeWith = (tile: Known): number => {
    const partner =
      faceUp.length === 0 && recalled.find((other) => other !== tile && bitsOf(other.face) & bitsOf(tile.face));
    return claimSize(partner ? [tile, partner] : [...faceUp, tile], hand, bitsOf);
  };
  const best = bestOf(recalled, sizeWith);
  return best && sizeWith(best) > claimSize(faceUp, hand, bitsOf) ? best.cell : (unknown.at(-1) ?? best?.cell);
}

const MOST_SHORTLISTED = 3 * CLASSIC_WORDS.length;
/** Beyond either of these a plan would hold up the server, and a match is all but certain without one. */
const MOST_PLANNED = { recalled: 36, swaps: 250 } as const;

const isTooLargeToPlan = ({ hand }: Situation, { recalled }: Board): boolean =>
  recalled.length > MOST_PLANNED.recalled || recalled.length * hand.length > MOST_PLANNED.swaps;

/** The plan for a whole turn grows with about the fourth power of the tiles recalled, so it weighs a few of each word. */
export function shortlist(recalled: readonly Known[]): readonly Known[] {
  if (recalled.length <= MOST_SHORTLISTED) return recalled;
  const wordCount = new Set(recalled.map(({ face }) => wordOf(face))).size;
  const perWord = Math.floor(MOST_SHORTLISTED / Math.max(wordCount, CLASSIC_WORDS.length));
  const variedFirst = [...new Set([...distinct(recalled), ...recalled])];
  return WORDS.flatMap((word) => variedFirst.filter(({ face }) => wordOf(face) === word).slice(0, perWord));
}

/** Looks through to the end of the turn, weighing each face that an unknown tile may have. */
export function planReveal(situation: Situation, board: Board): Cell | undefined {
  if (isTooLargeToPlan(situation, board)) return lookForMatch(board, situation.hand, situation.bitsOf);
  const worthOfBoth = (both: Board): number => decide(situation, both).worth;
  if (board.faceUp.length > 0) {
    return bestToTurnUp(board, { guesses: situation.faceGuesses(), recalled: distinct(board.recalled) }, worthOfBoth)
      ?.cell;
  }
  const planned = situation.rules.matchOn === "word" ? { ...board, recalled: shortlist(board.recalled) } : board;
  const worthOfFirst = (first: Board): number =>
    bestToTurnUp(first, triesFor(situation, first), worthOfBoth)?.worth ?? worthOfBoth(first);
  return bestToTurnUp(planned, triesFor(situation, planned), worthOfFirst)?.cell;
}
