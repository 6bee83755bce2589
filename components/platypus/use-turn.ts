import { useState } from "react";
import type { Choices, Move, View } from "@/games/platypus/public";
import { useMoves } from "../match/use-moves";
import { type Action, type Draft, pickForAll, startDrafts } from "./draft";
import type { PlatypusSession } from "./session";
import { draftTargeting, type TargetingOf } from "./target";

/** The player's side of a turn: what is on offer, what they have picked, and what is on its way. */
export interface Turn {
  /** Null while there is nothing to choose. */
  readonly choices: Choices | null;
  /** The action that the player has singled out, if any. */
  readonly chosen: Action | null;
  /** The chosen action, or else all that is on offer. */
  readonly drafts: readonly Draft[];
  readonly pending: readonly Move[];
  readonly error: unknown;
  readonly targeting: TargetingOf;
  choose(action: Action | null): void;
  send(move: Move): void;
}

interface Kept extends Pick<Turn, "chosen" | "drafts"> {
  readonly version: number;
}

function isOnOffer(move: Move, { choices }: View): boolean {
  return move.type === "reveal" ? !!choices?.reveal.includes(move.cell) : !!choices?.pass;
}

export function useTurn(session: PlatypusSession, isUpToDate: boolean, onSend: () => void): Turn {
  const { version, view } = session.match;
  const choices = isUpToDate ? view.choices : null;
  const { pending, error, send } = useMoves(session, {
    // Only a reveal can queue behind another move, and only within its own turn.
    toMove: (move: Move, { match }) => (isOnOffer(move, match.view) ? move : null),
    onSend,
  });

  const [kept, keep] = useState<Kept | null>(null);
  const offered = { chosen: null, drafts: choices ? startDrafts(choices, view) : [] };
  const { chosen, drafts } = choices && kept?.version === version ? kept : offered;
  // Where the rules allow an action beside a claim, taps trim the claim until the action is chosen.
  const tappable = drafts[0]?.type === "score" ? drafts.slice(0, 1) : drafts;
  const targetingForDrafts = draftTargeting(tappable, (kind, index) =>
    keep({ version, chosen, drafts: [...pickForAll(tappable, kind, index), ...drafts.slice(tappable.length)] }),
  );

  return {
    choices,
    chosen,
    drafts,
    pending,
    error,
    targeting: (kind, cell) =>
      kind === "cells" && choices?.reveal.includes(cell)
        ? { isTarget: true, onPress: () => send({ type: "reveal", cell }) }
        : targetingForDrafts(kind, cell),
    choose: (action) =>
      keep(action && { version, chosen: action, drafts: drafts.filter(({ type }) => type === action) }),
    send,
  };
}
