import { useEffect, useState } from "react";

const SETTLE_MS = 900;

/** Follows the end of a run after a moment, so that it can be seen, and a tap meant for a card presses no button. */
export function useIsSettled(isOver: boolean): boolean {
  const [isSettled, setIsSettled] = useState(isOver);
  useEffect(() => {
    const timer = setTimeout(() => setIsSettled(isOver), isOver ? SETTLE_MS : 0);
    return () => clearTimeout(timer);
  }, [isOver]);
  return isOver && isSettled;
}
