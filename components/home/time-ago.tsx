"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import { useServerNow } from "../ui/server-clock";

const UNITS = [
  ["year", 365 * 86400],
  ["month", 30 * 86400],
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
] as const;

export function TimeAgo({ at }: { at: string }): ReactNode {
  const t = useWords();
  const seconds = (useServerNow(30_000) - Date.parse(at)) / 1000;
  const [unit, size] = UNITS.find(([, size]) => seconds >= size) ?? [];
  return (
    <time dateTime={at} suppressHydrationWarning>
      {unit ? new Intl.RelativeTimeFormat(t.locale).format(-Math.floor(seconds / size), unit) : t("match-card:justNow")}
    </time>
  );
}
