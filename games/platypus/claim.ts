import { illegal } from "../engine/game";
import { endTurn } from "./ending";
import { countPile } from "./scoring";
import { putOnTop, removeFromHand, removeTop } from "./stacks";
import { pileOf, type Result, type State, type Tiles, withFaces } from "./state";
import { WORDS, wordOf } from "./tiles";
import { faceShownAt } from "./turn";
import type { Cell } from "./types";

function whyNoClaim(fromBoard: Tiles, fromHand: Tiles): string | null {
  if (fromBoard.length === 0) return "To score, choose at least one face-up tile.";
  for (const word of WORDS) {
    const boardCount = fromBoard.filter((tile) => wordOf(tile) === word).length;
    const handCount = fromHand.filter((tile) => wordOf(tile) === word).length;
    if (boardCount === 0 && handCount > 0) return `To score ${word}, at least one tile must come from the board.`;
    if (boardCount + handCount === 1) return `To score ${word}, you need at least two tiles with that word.`;
  }
  return null;
}

/** The score move: matching tiles go from the board and the hand to the mover's scoring pile. */
export function claim(state: State, cells: readonly Cell[], fromHand: Tiles): Result {
  const seat = state.turn;
  if (new Set(cells).size < cells.length) return illegal("You named the same cell twice.");
  const fromBoard = cells.flatMap((cell) => faceShownAt(state, cell) ?? []);
  if (fromBoard.length < cells.length) return illegal("You can only score board tiles that are face up.");
  const hands = removeFromHand(state.hands, seat, fromHand);
  if (!hands) return illegal("Not all of those tiles are in your hand.");
  const refusal = whyNoClaim(fromBoard, fromHand);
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
