import type { ReactNode } from "react";
import { useServerNow } from "../ui/server-clock";

/** Hours, minutes and seconds. */
export function Countdown({ until }: { until: string }): ReactNode {
  const left = Math.max(0, Math.floor((Date.parse(until) - useServerNow()) / 1000));
  const twoDigits = (count: number): string => String(Math.floor(count) % 60).padStart(2, "0");
  return (
    <time dateTime={until} translate="no" className="whitespace-nowrap tabular-nums">
      {`${Math.floor(left / 3600)}:${twoDigits(left / 60)}:${twoDigits(left)}`}
    </time>
  );
}
