import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { MatchView } from "@/server/api/types";
import { subject } from "./names";

interface ScoreStripProps {
  readonly match: MatchView;
  readonly scores: readonly number[];
  readonly turn: number | null;
  /** What a game shows beside a seat's score. */
  detail?(seat: number): ReactNode;
}

export function ScoreStrip({ match, scores, turn, detail }: ScoreStripProps): ReactNode {
  return (
    <ol aria-label="Scores" className="grid auto-cols-fr grid-flow-col gap-1.5">
      {scores.map((score, seat) => (
        <li
          key={seat}
          data-place={`seat ${seat}`}
          aria-current={seat === turn || undefined}
          className={clsx(
            "flex min-w-0 flex-wrap items-center justify-between gap-x-2 rounded-xl border px-2 py-1 leading-tight motion-safe:transition",
            seat === turn ? "border-accent bg-accent-soft ring-2 ring-accent" : "border-line bg-card",
          )}
        >
          <span className={clsx("truncate text-sm font-bold", scores.length > 2 ? "w-full" : "min-w-0 grow basis-0")}>
            {subject(match, seat)}
          </span>
          {detail?.(seat)}
          <span className="font-display text-xl leading-tight font-semibold tabular-nums">
            {score}
            <span className="sr-only"> points</span>
          </span>
        </li>
      ))}
    </ol>
  );
}
