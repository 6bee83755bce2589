import { cellName, type Move, type View, type Word, wordName } from "@/games/platypus/public";
import { type Message, message } from "@/messages/message";
import type { Translator } from "@/messages/translator";
import { who } from "../match/names";
import { actionHelp } from "./action-help";
import { type Action, type Draft, missingKinds } from "./draft";
import { gainOf } from "./progress";
import type { PlatypusSession } from "./session";
import { faceName } from "./tile";
import type { Turn } from "./use-turn";

export const ACTION_WORDS: Readonly<Record<Action, Word>> = {
  draw: "DRAW",
  swap: "SWAP",
  flip: "FLIP",
  pile: "PILE",
  steal: "STEAL",
  take: "TAKE",
  peek: "PEEK",
  move: "MOVE",
};

/** What the button says while the draft is not yet a move. */
export const askFor = (draft: Draft): Message =>
  draft.type === "move"
    ? message("platypus:choose.twoCells", { picked: draft.picks.cells.length })
    : message(`platypus:choose.${missingKinds(draft)[0] ?? "match"}`);

type Match = PlatypusSession["match"];

function claimLabel({ cells, tiles }: Extract<Move, { type: "score" }>, { view, rules, you }: Match): Message {
  const claimed = [...cells.flatMap((cell) => view.cells[cell]?.face ?? []), ...tiles];
  const { points, completed } = gainOf(view.seats[you ?? 0]?.pile ?? [], claimed, rules);
  const colours = completed.map((colour) => message(`platypus:colour.${colour}`));
  return colours.length > 0
    ? message("platypus:move.scoreTrio", { points, colours })
    : message("platypus:move.score", { points });
}

/** What the button that commits to a move says. */
export function commitLabel(move: Move, match: Match): Message {
  const at = (cell: number): string => cellName(cell, match.view.columns);
  switch (move.type) {
    case "score":
      return claimLabel(move, match);
    case "draw":
      return message("platypus:move.draw");
    case "swap":
      return message("platypus:move.swap", { tile: faceName(move.tile), cell: at(move.cell) });
    case "pile":
      return message("platypus:move.pile", { cell: at(move.cell) });
    case "steal":
      return message("platypus:move.steal", { name: who(match, move.seat).name });
    case "take":
      return message("platypus:move.take", { cell: at(move.cell) });
    case "peek":
      return message("platypus:move.peek", { cell: at(move.cell) });
    case "move": {
      const cells = { from: at(move.from), to: at(move.to) };
      return message(match.view.cells[move.to]?.height ? "platypus:move.exchange" : "platypus:move.move", cells);
    }
    case "flip":
    case "reveal":
      return message("platypus:move.flip", { cell: at(move.cell) });
    case "pass":
      return message("platypus:move.pass");
  }
}

function adviceFor({ choices, drafts }: Turn, view: View): Message[] {
  if (view.phase === "reveal") {
    return [message(view.cells.some(({ face }) => face) ? "platypus:advice.second" : "platypus:advice.first")];
  }
  if (choices?.score.length)
    return [message("platypus:advice.match", { words: choices.score.map(({ word }) => wordName(word)) })];
  const hints = drafts.flatMap(({ type }) => (type === "score" ? [] : message(`platypus:hint.${ACTION_WORDS[type]}`)));
  const noMatch = message(view.matchOn === "face" ? "platypus:advice.actByFace" : "platypus:advice.act");
  return hints.length > 0 ? [noMatch, ...hints] : [message("platypus:advice.pass")];
}

/** What the prompt says to the player who is to move. */
export function describeTurn(turn: Turn, view: View, t: Translator): { title?: string; text: string } {
  if (!turn.chosen)
    return {
      text: adviceFor(turn, view)
        .map((sentence) => t(sentence))
        .join(" "),
    };
  const word = ACTION_WORDS[turn.chosen];
  const { effect, shows } = actionHelp(word);
  return { title: t(wordName(word)), text: `${t(effect)} ${t(shows)}` };
}

export function warnOfEnd({ endCause, turnsToStalemate, seats }: View): Message | null {
  if (endCause) return message("platypus:warning.lastRound");
  return turnsToStalemate > seats.length * 2
    ? null
    : message("platypus:warning.stalemate", { turns: turnsToStalemate });
}
