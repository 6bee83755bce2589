import { useState } from "react";
import type { Choices, Move, View } from "@/games/platypus/public";
import { useMoves } from "../match/use-moves";
import { type Action, type Draft, draftedMove, pick, startDraft } from "./draft";
import type { PlatypusSession } from "./session";
import { draftTargeting, type TargetingOf } from "./target";

/** The player's side of a turn: what is on offer, what they have picked, and what is on its way. */
export interface Turn {
  /** Null while there is nothing to choose. */
  readonly choices: Choices | null;
  readonly draft: Draft | null;
  /** The draft, once it is whole. */
  readonly move: Move | null;
  readonly pending: readonly Move[];
  readonly error: unknown;
  readonly targeting: TargetingOf;
  begin(action: Action | null): void;
  send(move: Move): void;
}

function isOnOffer(move: Move, { choices }: View): boolean {
  return move.type === "reveal" ? !!choices?.reveal.includes(move.cell) : !!choices?.pass;
}

export function useTurn(session: PlatypusSession, isUpToDate: boolean, onSend: () => void): Turn {
  const { version, view } = session.match;
  const hand = view.hand ?? [];
  const choices = isUpToDate ? view.choices : null;
  const { pending, error, send } = useMoves(session, {
    // Only a reveal can queue behind another move, and only within its own turn.
    toMove: (move: Move, { match }) => (isOnOffer(move, match.view) ? move : null),
    onSend,
  });

  const [kept, keep] = useState<{ version: number; draft: Draft | null }>({ version, draft: null });
  const claim = choices && choices.score.length > 0 ? startDraft("score", choices, hand) : null;
  const draft = (choices && kept.version === version && kept.draft) || claim;
  const targetingForDraft = draftTargeting(draft, (kind, index) =>
    keep({ version, draft: draft && pick(draft, kind, index) }),
  );

  return {
    choices,
    draft,
    move: draft && draftedMove(draft, hand),
    pending,
    error,
    targeting: (kind, cell) =>
      kind === "cells" && choices?.reveal.includes(cell)
        ? { isTarget: true, onPress: () => send({ type: "reveal", cell }) }
        : targetingForDraft(kind, cell),
    begin: (action) => keep({ version, draft: action && choices && startDraft(action, choices, hand) }),
    send,
  };
}
