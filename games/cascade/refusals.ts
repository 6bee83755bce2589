import { type Message, message } from "@/messages/message";
import { BONUS } from "./faces";
import { cardAt, includesPlace, type Place } from "./places";
import { isSolo, type State } from "./state";
import type { Move } from "./types";

function whyNoFlip({ phase, columns, chain }: State, place: Place): Message | null {
  if (phase === "reveal") return message("illegal:cascade.flipInReveal");
  if (!cardAt(columns, place)) return message("illegal:cascade.noCard");
  return includesPlace(chain, place) ? message("illegal:cascade.alreadyFaceUp") : null;
}

function whyNoSelect({ phase, rules, columns, picks }: State, place: Place): Message | null {
  if (rules.bonusMode !== "select") return message("illegal:cascade.lookOnly");
  if (phase !== "reveal") return message("illegal:cascade.pickOutsideReveal");
  const face = cardAt(columns, place);
  if (!face) return message("illegal:cascade.noCard");
  if (face === BONUS) return message("illegal:cascade.pickBonus");
  return includesPlace(picks, place) ? message("illegal:cascade.alreadyPicked") : null;
}

/** Why the mover cannot make this move; null if they can. */
export function whyNot(state: State, move: Move): Message | null {
  const { phase } = state;
  if (move.type === "wait") return null;
  if (phase === "paused") return move.type === "resume" ? null : message("illegal:cascade.paused");
  if (phase === "levelCleared") return move.type === "nextLevel" ? null : message("illegal:cascade.levelCleared");
  switch (move.type) {
    case "flip":
      return whyNoFlip(state, move);
    case "select":
      return whyNoSelect(state, move);
    case "stop":
      return phase === "reveal" || state.chain.length >= 2 ? null : message("illegal:cascade.stopTooSoon");
    case "pause":
      return isSolo(state) ? null : message("illegal:cascade.pauseInVersus");
    case "resume":
      return message("illegal:cascade.notPaused");
    case "nextLevel":
      return message("illegal:cascade.levelNotCleared");
  }
}
