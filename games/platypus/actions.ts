import { message } from "@/messages/message";
import { openStream } from "../engine/deal";
import { illegal, type Seat } from "../engine/game";
import { endTurn } from "./ending";
import { addToHand, putOnTop, removeFromHand, removeTop, topOf } from "./stacks";
import { handOf, type Result, type State, withFaces } from "./state";
import type { Face } from "./tiles";
import { faceShownAt } from "./turn";
import type { Cell } from "./types";

// The actions that end a turn. FLIP, which does not, is in reveal.ts.

export function draw(state: State, deck: number): Result {
  const seat = state.turn;
  const face = topOf(state.decks, deck);
  if (!face) return illegal(message("illegal:platypus.emptyDeck"));
  return endTurn(
    state,
    { decks: removeTop(state.decks, deck), hands: addToHand(state.hands, seat, face) },
    withFaces({ type: "drew", seat, deck }, { face }, [seat]),
  );
}

export function swap(state: State, cell: Cell, gave: Face): Result {
  const seat = state.turn;
  const took = topOf(state.board, cell);
  if (!took) return illegal(message("illegal:platypus.emptyCell"));
  const hands = removeFromHand(state.hands, seat, [gave]);
  if (!hands) return illegal(message("illegal:platypus.notInHand"));
  return endTurn(
    state,
    { board: putOnTop(removeTop(state.board, cell), cell, gave), hands: addToHand(hands, seat, took) },
    withFaces({ type: "swapped", seat, cell }, { gave, took }, [seat]),
  );
}

export function pile(state: State, deck: number, cell: Cell): Result {
  const face = topOf(state.decks, deck);
  if (!face) return illegal(message("illegal:platypus.emptyDeck"));
  if (!topOf(state.board, cell)) return illegal(message("illegal:platypus.pileOnEmptyCell"));
  return endTurn(
    state,
    { decks: removeTop(state.decks, deck), board: putOnTop(state.board, cell, face) },
    withFaces({ type: "piled", seat: state.turn, deck, cell }, { face }, []),
  );
}

export function steal(state: State, from: Seat): Result {
  const seat = state.turn;
  if (from === seat) return illegal(message("illegal:platypus.stealFromSelf"));
  const hand = handOf(state, from);
  if (hand.length === 0) return illegal(message("illegal:platypus.stealFromEmptyHand"));
  const index = openStream(state.dealKey, `steal/${state.steals}`).below(hand.length);
  const face = hand[index] as Face;
  return endTurn(
    state,
    { hands: addToHand(state.hands.with(from, hand.toSpliced(index, 1)), seat, face), steals: state.steals + 1 },
    withFaces({ type: "stole", seat, from }, { face }, [seat, from]),
  );
}

export function take(state: State, cell: Cell): Result {
  const seat = state.turn;
  const face = faceShownAt(state, cell);
  if (!face) return illegal(message("illegal:platypus.takeFaceDown"));
  return endTurn(
    state,
    { board: removeTop(state.board, cell), hands: addToHand(state.hands, seat, face) },
    withFaces({ type: "took", seat, cell }, { face }, "everybody"),
  );
}

export function peek(state: State, cell: Cell): Result {
  const seat = state.turn;
  const face = topOf(state.board, cell);
  if (!face) return illegal(message("illegal:platypus.emptyCell"));
  if (state.faceUp.includes(cell)) return illegal(message("illegal:platypus.alreadyFaceUp"));
  return endTurn(state, {}, withFaces({ type: "peeked", seat, cell }, { face }, [seat]));
}

export function moveStacks(state: State, from: Cell, to: Cell): Result {
  const moved = state.board[from];
  const displaced = state.board[to];
  if (!moved?.length) return illegal(message("illegal:platypus.emptyCell"));
  if (!displaced || to === from) return illegal(message("illegal:platypus.moveNowhere"));
  return endTurn(
    state,
    { board: state.board.with(from, displaced).with(to, moved) },
    { plain: { type: "moved", seat: state.turn, from, to, isExchange: displaced.length > 0 } },
  );
}
