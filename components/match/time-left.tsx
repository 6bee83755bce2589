"use client";

import { clsx } from "clsx";
import { Timer } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { type Message, message } from "@/messages/message";
import { useServerNow } from "../ui/server-clock";

const URGENT_SECONDS = 20;

function spell(seconds: number): Message | string {
  if (seconds >= 2 * 86400) return message("match:time.days", { count: Math.round(seconds / 86400) });
  if (seconds >= 3600) return message("match:time.hours", { count: Math.round(seconds / 3600) });
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function TimeLeft({ until }: { until: string }): ReactNode {
  const t = useWords();
  const seconds = Math.max(0, Math.floor((Date.parse(until) - useServerNow()) / 1000));
  return (
    <span
      className={clsx(
        "inline-flex items-center gap-0.5 text-sm font-bold whitespace-nowrap tabular-nums",
        seconds < URGENT_SECONDS ? "text-bad" : "text-muted",
      )}
    >
      <Timer aria-hidden className="size-4" />
      {t.rich("match:time.left", {
        amount: spell(seconds),
        // A browser's translator would replace the text, and the clock would stand still.
        time: (text) => (
          <time dateTime={until} translate="no">
            {text}
          </time>
        ),
        hidden: (text) => <span className="sr-only">{text}</span>,
      })}
    </span>
  );
}
