import { clsx } from "clsx";
import { Eye, LogOut } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { seatName } from "./names";
import type { Seating } from "./session";

interface ScoreStripProps {
  readonly match: Seating;
  readonly scores: readonly number[];
  readonly turn: number | null;
  /** What a game shows beside a seat's score. */
  detail?(seat: number): ReactNode;
}

export function ScoreStrip({ match, scores, turn, detail }: ScoreStripProps): ReactNode {
  const t = useWords();
  return (
    <ol aria-label={t("match:scores")} className="grid auto-cols-fr grid-flow-col gap-1.5">
      {scores.map((points, seat) => (
        <li
          key={seat}
          data-place={`seat ${seat}`}
          aria-current={seat === turn || undefined}
          className={clsx(
            "flex min-w-0 flex-wrap items-center justify-between gap-x-2 rounded-xl border px-2 py-1 leading-tight motion-safe:transition",
            seat === turn
              ? "border-accent bg-accent-soft ring-2 ring-accent forced-colors:outline-3"
              : "border-line bg-card",
          )}
        >
          <span className={clsx("truncate text-sm font-bold", scores.length > 2 ? "w-full" : "min-w-0 grow basis-0")}>
            {match.players[seat]?.hasLeft && (
              <LogOut role="img" aria-label={t("match:players.hasLeft")} className="mr-1 inline size-3.5" />
            )}
            {match.players[seat]?.hasOpenRecall && (
              <Eye role="img" aria-label={t("match:help.has")} className="mr-1 inline size-3.5" />
            )}
            <span>{t(seatName(match, seat))}</span>
          </span>
          {detail?.(seat)}
          <span aria-hidden translate="no" className="font-display text-xl leading-tight font-semibold tabular-nums">
            {points}
          </span>
          <span className="sr-only">{t("match:points", { points })}</span>
        </li>
      ))}
    </ol>
  );
}
