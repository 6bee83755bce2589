import { useEffect, useState } from "react";
import type { View } from "@/games/cascade/public";
import type { LiveMatch } from "../match/use-live-match";

/** The view's columns; but face down once a reveal's time is up, even if no word from the server can get through. */
export function useShownColumns({ match, clock }: LiveMatch): View["columns"] {
  const { columns, revealEndsAt } = match.view as View;
  const [lapsed, setLapsed] = useState<unknown>(null);
  useEffect(() => {
    if (revealEndsAt === null) return;
    const timer = setTimeout(() => setLapsed(match), revealEndsAt - clock());
    return () => clearTimeout(timer);
  }, [match, revealEndsAt, clock]);
  return columns && lapsed === match ? columns.map((cards) => cards.map(() => null)) : columns;
}
