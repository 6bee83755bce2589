import { BONUS } from "./faces";
import { cardAt, includesPlace, type Place } from "./places";
import { isSolo, type State } from "./state";
import type { Move } from "./types";

const NO_CARD = "There is no card there.";

function whyNoFlip({ phase, columns, chain }: State, place: Place): string | null {
  if (phase === "reveal") return "No card is flipped during a reveal.";
  if (!cardAt(columns, place)) return NO_CARD;
  return includesPlace(chain, place) ? "That card is face up already." : null;
}

function whyNoSelect({ phase, rules, columns, picks }: State, place: Place): string | null {
  if (rules.bonusMode !== "select") return "Under these rules a reveal is only for looking.";
  if (phase !== "reveal") return "Cards are picked only during a reveal.";
  const face = cardAt(columns, place);
  if (!face) return NO_CARD;
  if (face === BONUS) return "A bonus card cannot be picked.";
  return includesPlace(picks, place) ? "You have picked that card already." : null;
}

/** Why the mover cannot make this move; null if they can. */
export function whyNot(state: State, move: Move): string | null {
  const { phase } = state;
  if (move.type === "wait") return null;
  if (phase === "paused") return move.type === "resume" ? null : "The run is paused. Resume it first.";
  if (phase === "levelCleared") return move.type === "nextLevel" ? null : "The level is cleared. Start the next one.";
  switch (move.type) {
    case "flip":
      return whyNoFlip(state, move);
    case "select":
      return whyNoSelect(state, move);
    case "stop":
      return phase === "reveal" || state.chain.length >= 2 ? null : "A chain can be stopped once it holds two cards.";
    case "pause":
      return isSolo(state) ? null : "Only a solo run can be paused.";
    case "resume":
      return "The game is not paused.";
    case "nextLevel":
      return "The level is not cleared yet.";
  }
}
