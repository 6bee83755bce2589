import { english } from "@/messages/languages";
import { showEvent } from "../../engine/events";
import { platypus } from "../index";
import { tiles } from "./position";

export const reveal = (cell) => ({ type: "reveal", cell });
export const score = (cells, fromHand = "") => ({ type: "score", cells, tiles: tiles(fromHand) });
export const pass = { type: "pass" };
export const draw = (deck) => ({ type: "draw", deck });
export const swap = (cell, tile) => ({ type: "swap", cell, tile });
export const flip = (cell) => ({ type: "flip", cell });
export const pile = (deck, cell) => ({ type: "pile", deck, cell });
export const steal = (seat) => ({ type: "steal", seat });
export const take = (cell) => ({ type: "take", cell });
export const peek = (cell) => ({ type: "peek", cell });
export const shift = (from, to) => ({ type: "move", from, to });

export const idleTurns = (count) => Array.from({ length: count }, () => [reveal(0), reveal(1), pass]).flat();

export function step(state, move) {
  const result = platypus.apply(state, state.turn, move, 0);
  if (!result.ok) throw new Error(`${JSON.stringify(move)} was refused: ${english(result.reason)}`);
  return result;
}

export const play = (state, ...moves) => moves.reduce((current, move) => step(current, move).state, state);

/** The state once the mover has revealed the first two cells. */
export const opened = (state) => play(state, reveal(0), reveal(1));

/** Why a move is refused; undefined if it is not. */
export function refusal(state, move, seat = state.turn) {
  const { reason } = platypus.apply(state, seat, move, 0);
  return reason && english(reason);
}

export const choices = (state) => platypus.view(state, state.turn).choices;

export const eventsSeen = (state, move, viewer, sight = "shown") =>
  step(state, move).events.map((event) => showEvent(event, viewer, sight));
