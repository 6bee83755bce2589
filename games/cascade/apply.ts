import { message } from "@/messages/message";
import { type Applied, illegal, type Seat } from "../engine/game";
import { endChain, flip } from "./chain";
import { advance } from "./clock";
import { whyNot } from "./refusals";
import { endReveal, select } from "./reveal";
import { dealLevel } from "./set-up";
import { inOrder, type State, type Step, unchanged, withEvent } from "./state";
import type { Event, Move } from "./types";

function pause(state: State): Step {
  const withoutReveal = state.phase === "reveal" ? endReveal(state) : unchanged(state);
  return inOrder(withoutReveal, (running) => withEvent(running, { phase: "paused" }, { type: "paused" }));
}

function make(state: State, move: Move): Step {
  switch (move.type) {
    case "flip":
    case "select":
      return (move.type === "flip" ? flip : select)(state, { column: move.column, row: move.row });
    case "stop":
      return state.phase === "reveal" ? endReveal(state) : endChain(state);
    case "wait":
      return unchanged(state);
    case "pause":
      return pause(state);
    case "resume":
      return withEvent(state, { phase: "chain" }, { type: "resumed" });
    case "nextLevel":
      return withEvent(dealLevel(state, state.level + 1), {}, { type: "levelBegan", level: state.level + 1 });
  }
}

export function apply(before: State, seat: Seat, move: Move, at: number): Applied<State, Event> {
  const { state, events } = advance(before, at);
  if (state.phase === "over")
    return move.type === "wait" ? { ok: true, state, events } : illegal(message("illegal:gameOver"));
  // This comes before any look at the move, since a refusal to pick can tell a face.
  if (seat !== state.turn) return illegal(message("illegal:notYourTurn"));
  const refusal = whyNot(state, move);
  if (refusal) return illegal(refusal);
  const made = make(state, move);
  return { ok: true, state: made.state, events: [...events, ...made.events] };
}
