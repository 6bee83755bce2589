import { useEffect, useRef } from "react";
import type { GridKeys } from "../ui/use-grid-keys";
import { missingKinds } from "./draft";
import type { Turn } from "./use-turn";

const focusOn = (selector: string): void =>
  document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });

/** Takes the keyboard to each thing that an action needs in turn, then to the button that commits to it. */
export function useGuidedFocus({ draft }: Turn, board: GridKeys): void {
  const needs = draft && draft.type !== "score" ? (missingKinds(draft)[0] ?? "commit") : null;
  const neededBefore = useRef(needs);
  useEffect(() => {
    if (needs === neededBefore.current) return;
    neededBefore.current = needs;
    if (needs === "commit") focusOn("[data-commit]");
    else if (needs === "cells")
      board.focus(draft?.targets.cells.includes(board.active) ? undefined : draft?.targets.cells[0]);
    else if (needs) focusOn(`[data-kind="${needs}"] [aria-pressed]`);
  });
}
