"use client";

import { createContext, type ReactNode, use, useEffect, useState } from "react";
import { useIsHydrated } from "./use-is-hydrated";

// A device's clock can be minutes or years out, so pages count from the server's.

let aheadMs: number | null = null;

/** Call it with the server's time as soon as a reply brings it. */
export function noteServerTime(time: string | number, ageMs = 0): void {
  aheadMs = new Date(time).getTime() + ageMs - Date.now();
}

export const serverNow = (): number => Date.now() + (aheadMs ?? 0);

/** A slow phone runs a page's scripts seconds after it arrived. */
function pageAgeMs(): number {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return load ? performance.now() - load.responseStart : 0;
}

const RenderedAt = createContext(0);

export function ServerClock({ now, children }: { now: string; children: ReactNode }): ReactNode {
  const [renderedAt] = useState(() => {
    if (typeof window !== "undefined") noteServerTime(now, pageAgeMs());
    return Date.parse(now);
  });
  return <RenderedAt value={renderedAt}>{children}</RenderedAt>;
}

/** The server's time in milliseconds, kept current. While hydrating it is the time at which the page was made. */
export function useServerNow(everyMs = 1000): number {
  const renderedAt = use(RenderedAt);
  const isHydrated = useIsHydrated();
  const [, setTicks] = useState(0);
  useEffect(() => {
    const ticker = setInterval(() => setTicks((ticks) => ticks + 1), everyMs);
    return () => clearInterval(ticker);
  }, [everyMs]);
  return isHydrated ? serverNow() : renderedAt;
}
