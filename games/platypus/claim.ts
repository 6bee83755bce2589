import { type Message, message } from "@/messages/message";
import { illegal } from "../engine/game";
import { countPile } from "./count-pile";
import { endTurn } from "./ending";
import { findUnmatched, type MatchOn } from "./matching";
import { putOnTop, removeFromHand, removeTop } from "./stacks";
import { pileOf, type Result, type State, type Tiles, withFaces } from "./state";
import { WORDS, wordOf } from "./tiles";
import { faceShownAt } from "./turn";
import type { Cell } from "./types";
import { wordName } from "./word-name";

function whyNoClaim(fromBoard: Tiles, fromHand: Tiles, matchOn: MatchOn): Message | null {
  if (fromBoard.length === 0) return message("illegal:platypus.scoreNothing");
  for (const word of WORDS) {
    const boardCount = fromBoard.filter((tile) => wordOf(tile) === word).length;
    const handCount = fromHand.filter((tile) => wordOf(tile) === word).length;
    if (boardCount === 0 && handCount > 0)
      return message("illegal:platypus.scoreFromHandOnly", { word: wordName(word) });
    if (boardCount + handCount === 1) return message("illegal:platypus.scoreOneTile", { word: wordName(word) });
  }
  const unmatched = findUnmatched(fromBoard, fromHand, matchOn);
  return unmatched ? message("illegal:platypus.scoreOtherColour", { word: wordName(wordOf(unmatched)) }) : null;
}

/** The score move: matching tiles go from the board and the hand to the mover's scoring pile. */
export function claim(state: State, cells: readonly Cell[], fromHand: Tiles): Result {
  const seat = state.turn;
  if (new Set(cells).size < cells.length) return illegal(message("illegal:platypus.sameCellTwice"));
  const fromBoard = cells.flatMap((cell) => faceShownAt(state, cell) ?? []);
  if (fromBoard.length < cells.length) return illegal(message("illegal:platypus.scoreFaceDown"));
  const hands = removeFromHand(state.hands, seat, fromHand);
  if (!hands) return illegal(message("illegal:platypus.notAllInHand"));
  const refusal = whyNoClaim(fromBoard, fromHand, state.rules.matchOn);
  if (refusal) return illegal(refusal);

  const faces = [...fromBoard, ...fromHand];
  const pile = pileOf(state, seat);
  const points = countPile([...pile, ...faces], state.rules).total - countPile(pile, state.rules).total;
  return endTurn(
    state,
    { board: cells.reduce(removeTop, state.board), hands, piles: putOnTop(state.piles, seat, ...faces) },
    withFaces({ type: "scored", seat, cells, handCount: fromHand.length, points }, { faces }, "everybody"),
  );
}
