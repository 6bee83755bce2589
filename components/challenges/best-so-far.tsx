import { useQuery } from "@tanstack/react-query";
import { Ghost } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useWords } from "#words";
import { useTRPC } from "../api/client";
import { useServerNow } from "../ui/server-clock";

const ASK_EVERY_MS = 30_000;

interface BestSoFarProps {
  readonly matchId: string;
  readonly score: number;
  /** Whether the run's timer is going. */
  readonly isRunning: boolean;
  /** Drawn while no other attempt has scored. */
  readonly otherwise: ReactNode;
}

/** What the best attempt had scored after as much play as this run has had. */
export function BestSoFar({ matchId, score, isRunning, otherwise }: BestSoFarProps): ReactNode {
  const t = useWords();
  const options = { refetchInterval: isRunning && ASK_EVERY_MS, gcTime: 0 };
  const { data, dataUpdatedAt, refetch } = useQuery(useTRPC().challenge.pace.queryOptions({ id: matchId }, options));
  // The time played is counted afresh at each pause and start.
  useEffect(() => void refetch(), [isRunning, refetch]);
  useServerNow(500);
  if (!data) return otherwise;
  const second = (data.playedMs + (data.isRunning ? Date.now() - dataUpdatedAt : 0)) / 1000;
  const best = data.steps.findLast((step) => step.second < second)?.score ?? 0;
  return (
    <p className="flex h-5 items-center gap-1.5 overflow-hidden text-sm font-bold text-muted">
      <Ghost aria-hidden className="size-4 shrink-0" />
      <span className="truncate">
        {data.name ? t("challenges:pace.named", { name: data.name }) : t("challenges:pace.nameless")}
      </span>
      <span translate="no" className="text-ink tabular-nums">
        {t.number(best)}
      </span>
      <span className={`ml-auto shrink-0 tabular-nums ${score >= best ? "text-good" : "text-bad"}`}>
        {t("challenges:pace.gap", { gap: Math.abs(score - best), side: score < best ? "behind" : "ahead" })}
      </span>
    </p>
  );
}
