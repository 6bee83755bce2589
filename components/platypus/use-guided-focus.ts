import { useEffect, useRef } from "react";
import type { GridKeys } from "../ui/use-grid-keys";
import { missingKinds } from "./draft";
import type { Turn } from "./use-turn";

const focusOn = (selector: string): void =>
  document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });

/** Takes the keyboard to each thing that a chosen action needs in turn, then to the button that commits to it. */
export function useGuidedFocus({ chosen, drafts: [draft] }: Turn, board: GridKeys): void {
  const needs = chosen && draft ? (missingKinds(draft)[0] ?? "commit") : null;
  const neededBefore = useRef(needs);
  useEffect(() => {
    if (needs === neededBefore.current) return;
    neededBefore.current = needs;
    const cells = draft?.targets.cells ?? [];
    if (needs === "cells") board.focus(cells.includes(board.active) ? undefined : cells[0]);
    else if (needs === "tiles") focusOn('[data-place="hand"] [aria-pressed]');
    else if (needs) focusOn("[data-commit]");
  });
}
