import { useEffect, useEffectEvent, useRef } from "react";

/** Taps that follow each other this closely are one run of impatience. */
const RUN_MS = 450;

/**
 * A tap on the board, or Enter or Space there, calls `hurry` while there is one. The rest of a run of such taps is
 * swallowed: the turn may arrive in the middle of it, and a tile must not be revealed by accident.
 */
export function useHurryTaps(hurry: (() => void) | undefined): void {
  const lastTapAt = useRef(-Infinity);
  const onClick = useEffectEvent((event: MouseEvent) => {
    const isOnBoard = event.target instanceof Element && event.target.closest("[data-board]");
    if (!isOnBoard || (!hurry && event.timeStamp - lastTapAt.current > RUN_MS)) return;
    lastTapAt.current = event.timeStamp;
    event.stopPropagation();
    hurry?.();
  });
  useEffect(() => {
    // On the window, so that it comes before React, which listens on the document.
    addEventListener("click", onClick, true);
    return () => removeEventListener("click", onClick, true);
  }, []);
}
