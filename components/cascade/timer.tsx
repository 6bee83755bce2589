import { clsx } from "clsx";
import { type ReactNode, useEffect, useState } from "react";
import { useWords } from "#words";

const TICK_MS = 100;
const URGENT_MS = 3000;

interface TimerProps {
  readonly kind: "reveal" | "row";
  /** In the match's time; null while the timer stands still at `leftMs`. */
  readonly endsAt: number | null;
  readonly leftMs: number;
  readonly fullMs: number;
  clock(): number;
}

/** Only displays. What happens when time is up is the server's to say. */
export function Timer({ kind, endsAt, leftMs, fullMs, clock }: TimerProps): ReactNode {
  const t = useWords();
  const [, setTicks] = useState(0);
  useEffect(() => {
    if (endsAt === null) return;
    const ticker = setInterval(() => setTicks((ticks) => ticks + 1), TICK_MS);
    return () => clearInterval(ticker);
  }, [endsAt]);
  const left = Math.max(0, endsAt === null ? leftMs : endsAt - clock());
  return (
    <div role="timer" className="flex h-5 items-center gap-2 text-sm font-bold">
      <span className="min-w-27 shrink-0 tabular-nums">
        {t(`cascade:timer.${kind}`, { seconds: Math.ceil(left / 1000) })}
      </span>
      <span className="h-3 grow overflow-hidden rounded-full bg-ink/10 forced-colors:border">
        <span
          style={{ scale: `${Math.min(1, left / fullMs)} 1` }}
          className={clsx(
            "block h-full origin-left duration-100 ease-linear motion-safe:transition forced-colors:bg-[CanvasText] forced-colors:forced-color-adjust-none",
            left <= URGENT_MS ? "bg-bad" : "bg-accent",
          )}
        />
      </span>
    </div>
  );
}

/** One line of words in a timer's place. */
export function StatusLine({ children }: { children: ReactNode }): ReactNode {
  return <p className="flex h-5 justify-between gap-2 text-sm font-bold whitespace-nowrap text-muted">{children}</p>;
}
