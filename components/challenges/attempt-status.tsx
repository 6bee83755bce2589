import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { MatchView } from "@/server/api/types";
import { TimeLeft } from "../match/time-left";
import { useRequest } from "../match/use-request";
import { useServerNow } from "../ui/server-clock";
import { BestSoFar } from "./best-so-far";

const WARNING_MS = 15 * 60_000;

export interface AttemptStatusProps {
  readonly match: MatchView;
  readonly closesAt: string;
  catchUp(): Promise<void>;
}

/**
 * One line above a running attempt: the best score so far in a solo run, and a warning when the close is near. It asks
 * the server for the result once the challenge has closed.
 */
export function AttemptStatus({ match, closesAt, catchUp }: AttemptStatusProps): ReactNode {
  const t = useWords();
  const leftMs = Date.parse(closesAt) - useServerNow();
  useRequest(leftMs < 0 ? Math.floor(leftMs / 2000) : null, catchUp);
  const isNear = leftMs < WARNING_MS;
  const deadline = (
    <p className={clsx("flex h-5 justify-between gap-2 text-sm font-bold", isNear ? "text-warn" : "text-muted")}>
      <span role="status" className="truncate">
        {t(isNear ? "challenges:attempt.endsSoon" : "challenges:attempt.ends", { origin: match.origin })}
      </span>
      <TimeLeft until={closesAt} />
    </p>
  );
  if (match.seats > 1 || match.you === null) return isNear && deadline;
  const run = { matchId: match.id, score: match.scores[0] ?? 0, isRunning: match.clock !== null };
  return (
    <div className="grid auto-cols-fr grid-flow-col gap-x-3">
      <BestSoFar {...run} otherwise={!isNear && deadline} />
      {isNear && deadline}
    </div>
  );
}
