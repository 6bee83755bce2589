import { message } from "@/messages/message";
import { illegal, type Seat } from "../engine/game";
import { draw, moveStacks, peek, pile, steal, swap, take } from "./actions";
import { claim } from "./claim";
import { endTurn } from "./ending";
import { turnUp } from "./reveal";
import type { Result, State } from "./state";
import type { Word } from "./tiles";
import { mustReveal, whyNoAction } from "./turn";
import type { Move } from "./types";

function act(state: State, word: Word, action: () => Result): Result {
  const refusal = whyNoAction(state, word);
  return refusal ? illegal(refusal) : action();
}

function decide(state: State, move: Move): Result {
  switch (move.type) {
    case "reveal":
      return illegal(message("illegal:platypus.noMoreReveals"));
    case "score":
      return claim(state, move.cells, move.tiles);
    case "pass":
      return endTurn(state, {}, { plain: { type: "passed", seat: state.turn } });
    case "draw":
      return act(state, "DRAW", () => draw(state, move.deck));
    case "swap":
      return act(state, "SWAP", () => swap(state, move.cell, move.tile));
    case "flip":
      return act(state, "FLIP", () => turnUp(state, move.cell, "flipped"));
    case "pile":
      return act(state, "PILE", () => pile(state, move.deck, move.cell));
    case "steal":
      return act(state, "STEAL", () => steal(state, move.seat));
    case "take":
      return act(state, "TAKE", () => take(state, move.cell));
    case "peek":
      return act(state, "PEEK", () => peek(state, move.cell));
    case "move":
      return act(state, "MOVE", () => moveStacks(state, move.from, move.to));
  }
}

export function apply(state: State, seat: Seat, move: Move): Result {
  if (state.over) return illegal(message("illegal:gameOver"));
  // This comes before any look at the move, since the checks below read the mover's hand.
  if (seat !== state.turn) return illegal(message("illegal:notYourTurn"));
  if (!mustReveal(state)) return decide(state, move);
  if (move.type === "reveal") return turnUp(state, move.cell, "revealed");
  return illegal(
    state.faceUp.length === 0 ? message("illegal:platypus.revealFirst") : message("illegal:platypus.revealSecond"),
  );
}
