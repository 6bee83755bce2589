import { createContext, use, useEffect } from "react";
import type { MatchView } from "@/server/api/types";

/** One player's time with the device, from lifting the cover to putting it back. */
export interface Sitting {
  readonly seat: number | null;
  /** Puts the cover on. */
  end(match: MatchView): void;
}

export const SittingContext = createContext<Sitting | null>(null);

/** True once the match is seen with other eyes than this sitting's, as when another tab has covered it. It then ends. */
export function useIsSittingOver(match: MatchView): boolean {
  const sitting = use(SittingContext);
  const isOver = sitting !== null && match.status === "playing" && match.you !== sitting.seat;
  useEffect(() => {
    if (isOver) sitting.end(match);
  });
  return isOver;
}

/** The player who has the device has had their turn, and another person is next. */
export const mustHandOver = ({ device, status, you }: MatchView): boolean =>
  status === "playing" && !!device?.hasCover && you !== null && device.next !== you;
