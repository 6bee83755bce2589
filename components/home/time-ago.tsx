import type { ReactNode } from "react";

const UNITS = [
  ["year", 365 * 86400],
  ["month", 30 * 86400],
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
] as const;

export function TimeAgo({ at }: { at: string }): ReactNode {
  const seconds = (Date.now() - Date.parse(at)) / 1000;
  const [unit, size] = UNITS.find(([, size]) => seconds >= size) ?? [];
  return (
    <time dateTime={at} suppressHydrationWarning>
      {unit ? new Intl.RelativeTimeFormat("en").format(-Math.floor(seconds / size), unit) : "just now"}
    </time>
  );
}
