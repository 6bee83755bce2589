import { useEffect, useState } from "react";
import type { View } from "@/games/cascade/public";
import type { CascadeSession } from "./session";

/** The view's columns; but face down once a reveal's time is up, even if no word from the server can get through. */
export function useShownColumns(view: View, clock: CascadeSession["clock"]): View["columns"] {
  const { columns, revealEndsAt } = view;
  const [lapsed, setLapsed] = useState<View | null>(null);
  useEffect(() => {
    if (revealEndsAt === null || !clock) return;
    const timer = setTimeout(() => setLapsed(view), revealEndsAt - clock());
    return () => clearTimeout(timer);
  }, [view, revealEndsAt, clock]);
  return columns && lapsed === view ? columns.map((cards) => cards.map(() => null)) : columns;
}
