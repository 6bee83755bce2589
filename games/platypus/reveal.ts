import { message } from "@/messages/message";
import { illegal } from "../engine/game";
import { topOf } from "./stacks";
import { type Result, type State, withFaces } from "./state";
import type { Cell } from "./types";

/** Turns a tile up for everybody: one of a turn's two reveals, or the third tile of a FLIP. The turn goes on. */
export function turnUp(state: State, cell: Cell, type: "revealed" | "flipped"): Result {
  const face = topOf(state.board, cell);
  if (!face) return illegal(message("illegal:platypus.emptyCell"));
  if (state.faceUp.includes(cell)) return illegal(message("illegal:platypus.alreadyFaceUp"));
  return {
    ok: true,
    state: { ...state, faceUp: [...state.faceUp, cell] },
    events: [withFaces({ type, seat: state.turn, cell }, { face }, "everybody")],
  };
}
