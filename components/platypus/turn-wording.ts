import { cellName, type Move, type View, type Word } from "@/games/platypus/public";
import type { MatchView } from "@/server/api/types";
import { subject } from "../match/names";
import { counted, listOf } from "../ui/words";
import { ACTION_HELP } from "./action-help";
import { ACTIONS, type Action, type Draft, type Kind, missingKinds } from "./draft";
import { faceName } from "./tile";
import type { Turn } from "./use-turn";

export const wordFor = (action: Action): Word => action.toUpperCase() as Word;

export const offeredActions = ({ choices }: Turn): Action[] => ACTIONS.filter((action) => choices?.[action]);

const ASKS: Readonly<Record<Kind, string>> = {
  tiles: "Choose a hand tile",
  decks: "Choose a deck",
  seats: "Choose an opponent",
  cells: "Choose a board tile",
};

export function askFor(draft: Draft): string {
  return ASKS[missingKinds(draft)[0] ?? "cells"];
}

/** What the button that commits to a move says. */
export function commitLabel(move: Move, match: MatchView): string {
  const at = (cell: number): string => cellName(cell, (match.view as View).columns);
  switch (move.type) {
    case "score":
      return `Score ${counted(move.cells.length + move.tiles.length, "tile")}`;
    case "draw":
      return `Draw from deck ${move.deck + 1}`;
    case "swap":
      return `Swap ${faceName(move.tile)} with ${at(move.cell)}`;
    case "pile":
      return `Pile deck ${move.deck + 1} onto ${at(move.cell)}`;
    case "steal":
      return `Steal from ${subject(match, move.seat)}`;
    case "take":
      return `Take ${at(move.cell)}`;
    case "flip":
    case "reveal":
      return `Flip ${at(move.cell)}`;
    case "pass":
      return "Pass";
  }
}

function adviceFor(turn: Turn, view: View): string {
  const { choices, draft } = turn;
  if (view.phase === "reveal") return view.cells.some(({ face }) => face) ? "Reveal a second tile." : "Reveal a tile.";
  if (draft)
    return `You have a match: ${listOf(choices?.score.map(({ word }) => word) ?? [])}. Press a tile to leave it out.`;
  const canAct = offeredActions(turn).length > 0;
  return canAct ? "No match. Choose an action to see what it does, or pass." : "No match, and no action to use.";
}

/** What the prompt says to the player who is to move. */
export function describeTurn(turn: Turn, view: View): { title: string; text: string } {
  if (!turn.draft || turn.draft.type === "score") return { title: "Your turn", text: adviceFor(turn, view) };
  const word = wordFor(turn.draft.type);
  return { title: word, text: `${ACTION_HELP[word].effect} ${ACTION_HELP[word].shows}` };
}

export function warnOfEnd({ endCause, turnsToStalemate, seats }: View): string | null {
  if (endCause) return "This is the last round.";
  if (turnsToStalemate > seats.length * 2) return null;
  return `The match ends in ${counted(turnsToStalemate, "turn")} unless the board or a deck changes.`;
}
