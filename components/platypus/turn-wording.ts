import { cellName, type Move, type View, type Word } from "@/games/platypus/public";
import { type Message, message } from "@/messages/message";
import type { Translator } from "@/messages/translator";
import { who } from "../match/names";
import type { MatchState } from "../match/session";
import { actionHelp } from "./action-help";
import { ACTIONS, type Action, type Draft, missingKinds } from "./draft";
import { faceName } from "./tile";
import type { Turn } from "./use-turn";

export const ACTION_WORDS: Readonly<Record<Action, Word>> = {
  draw: "DRAW",
  swap: "SWAP",
  flip: "FLIP",
  pile: "PILE",
  steal: "STEAL",
  take: "TAKE",
};

export const offeredActions = ({ choices }: Turn): Action[] => ACTIONS.filter((action) => choices?.[action]);

/** What the button says while the draft is not yet a move. */
export const askFor = (draft: Draft): Message => message(`platypus:choose.${missingKinds(draft)[0] ?? "match"}`);

/** What the button that commits to a move says. */
export function commitLabel(move: Move, match: MatchState<View>): Message {
  const at = (cell: number): string => cellName(cell, match.view.columns);
  switch (move.type) {
    case "score":
      return message("platypus:move.score", { count: move.cells.length + move.tiles.length });
    case "draw":
      return message("platypus:move.draw", { deck: move.deck + 1 });
    case "swap":
      return message("platypus:move.swap", { tile: faceName(move.tile), cell: at(move.cell) });
    case "pile":
      return message("platypus:move.pile", { deck: move.deck + 1, cell: at(move.cell) });
    case "steal":
      return message("platypus:move.steal", { name: who(match, move.seat).name });
    case "take":
      return message("platypus:move.take", { cell: at(move.cell) });
    case "flip":
    case "reveal":
      return message("platypus:move.flip", { cell: at(move.cell) });
    case "pass":
      return message("platypus:move.pass");
  }
}

function adviceFor(turn: Turn, view: View): Message {
  if (view.phase === "reveal") {
    return message(view.cells.some(({ face }) => face) ? "platypus:advice.second" : "platypus:advice.first");
  }
  if (turn.draft) return message("platypus:advice.match", { words: turn.choices?.score.map(({ word }) => word) ?? [] });
  return message(offeredActions(turn).length > 0 ? "platypus:advice.act" : "platypus:advice.pass");
}

/** What the prompt says to the player who is to move. */
export function describeTurn(turn: Turn, view: View, t: Translator): { title?: string; text: string } {
  if (!turn.draft || turn.draft.type === "score") return { text: t(adviceFor(turn, view)) };
  const word = ACTION_WORDS[turn.draft.type];
  const { effect, shows } = actionHelp(word);
  return { title: word, text: `${t(effect)} ${t(shows)}` };
}

export function warnOfEnd({ endCause, turnsToStalemate, seats }: View): Message | null {
  if (endCause) return message("platypus:warning.lastRound");
  return turnsToStalemate > seats.length * 2
    ? null
    : message("platypus:warning.stalemate", { turns: turnsToStalemate });
}
