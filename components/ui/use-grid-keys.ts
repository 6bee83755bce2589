import { type FocusEvent, type KeyboardEvent, type RefObject, useRef, useState } from "react";

export interface GridKeys {
  /** The one cell that Tab stops at. */
  readonly active: number;
  readonly grid: {
    readonly ref: RefObject<HTMLDivElement | null>;
    onKeyDown(event: KeyboardEvent): void;
    onFocus(event: FocusEvent<HTMLElement>): void;
  };
  focus(index?: number): void;
}

function destination({ key, ctrlKey }: KeyboardEvent, from: number, columns: number, count: number): number | null {
  const rowStart = from - (from % columns);
  const rowEnd = rowStart + columns - 1;
  const moves: Record<string, number> = {
    ArrowLeft: Math.max(rowStart, from - 1),
    ArrowRight: Math.min(rowEnd, from + 1),
    ArrowUp: from >= columns ? from - columns : from,
    ArrowDown: from + columns < count ? from + columns : from,
    Home: ctrlKey ? 0 : rowStart,
    End: ctrlKey ? count - 1 : rowEnd,
  };
  return moves[key] ?? null;
}

/** Arrow keys, Home and End for a grid whose cells count from 0, row by row. Each has its number in `data-cell`. */
export function useGridKeys(columns: number, count: number, first = 0): GridKeys {
  const ref = useRef<HTMLDivElement>(null);
  const [active, setActive] = useState(first);
  const focus = (index = active): void =>
    ref.current?.querySelector<HTMLElement>(`[data-cell="${index}"]`)?.focus({ preventScroll: index === active });

  function onKeyDown(event: KeyboardEvent): void {
    const to = event.altKey || event.metaKey ? null : destination(event, active, columns, count);
    if (to === null) return;
    event.preventDefault();
    focus(to);
  }

  return {
    active,
    grid: { ref, onKeyDown, onFocus: ({ target }) => setActive(Number(target.dataset.cell ?? active)) },
    focus,
  };
}
