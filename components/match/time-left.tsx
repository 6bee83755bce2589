"use client";

import { clsx } from "clsx";
import { Timer } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";

const URGENT_SECONDS = 20;

function spell(seconds: number): string {
  if (seconds >= 2 * 86400) return `${Math.round(seconds / 86400)} days`;
  if (seconds >= 3600) return `${Math.round(seconds / 3600)} h`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function TimeLeft({ until }: { until: string }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const ticker = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(ticker);
  }, []);
  const seconds = Math.max(0, Math.floor((Date.parse(until) - now) / 1000));
  return (
    <span
      className={clsx(
        "inline-flex items-center gap-0.5 text-sm font-bold whitespace-nowrap tabular-nums",
        seconds < URGENT_SECONDS ? "text-bad" : "text-muted",
      )}
    >
      <Timer aria-hidden className="size-4" />
      <time dateTime={until} suppressHydrationWarning>
        {spell(seconds)}
      </time>
      <span className="sr-only"> left</span>
    </span>
  );
}
