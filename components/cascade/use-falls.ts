import { type RefObject, useLayoutEffect, useRef } from "react";
import { includesPlace, type Place } from "@/games/cascade/public";

/** Scored cards are seen to leave before the others fall. */
const HOLD_MS = 220;

function fall(card: Element, rows: number, delay: number): void {
  const keyframes = [
    { transform: `translateY(${-100 * rows}%)`, easing: "cubic-bezier(0.5, 0, 1, 1)" },
    { transform: "none", offset: 0.75, easing: "ease-out" },
    { transform: "translateY(-7%)", offset: 0.87, easing: "ease-in" },
    { transform: "none" },
  ];
  card.animate(keyframes, { duration: 190 + 35 * rows, delay, fill: "backwards" });
}

/**
 * Drops each card from where it stood, or from above the grid. The whole button moves, so a press during the fall
 * lands on the card that is seen there. Cards have no identity: this goes by heights and by what has left.
 */
export function useFalls(
  grid: RefObject<HTMLElement | null>,
  heights: readonly number[],
  top: number,
  gone: readonly Place[],
  step: number,
): void {
  const before = useRef({ heights, step });
  useLayoutEffect(() => {
    const { heights: heightsBefore, step: stepBefore } = before.current;
    before.current = { heights, step };
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const left = step === stepBefore ? [] : gone;
    for (const [column, height] of heights.entries()) {
      const rowsBefore = Array.from({ length: heightsBefore[column] ?? 0 }, (_, row) => row);
      const survivors = rowsBefore.filter((row) => !includesPlace(left, { column, row }));
      for (let row = 0; row < height; row++) {
        const from = survivors[row] ?? top + row - survivors.length;
        const card = from > row && grid.current?.querySelector(`[data-place="${column} ${row}"]`);
        if (card) fall(card, from - row, left.length > 0 ? HOLD_MS : 0);
      }
    }
  });
}
