import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { useServerNow } from "../ui/server-clock";
import { TimeLeft } from "./time-left";
import { useRequest } from "./use-request";

const WARNING_MS = 15 * 60_000;

/** Says when a daily run will be cut off, and asks the server for the result once it has been. */
export function DailyDeadline({ closesAt, catchUp }: { closesAt: string; catchUp(): Promise<void> }): ReactNode {
  const t = useWords();
  const leftMs = Date.parse(closesAt) - useServerNow();
  useRequest(leftMs < 0 ? Math.floor(leftMs / 2000) : null, catchUp);
  const isNear = leftMs < WARNING_MS;
  return (
    <p className={clsx("flex h-5 justify-between gap-2 text-sm font-bold", isNear ? "text-warn" : "text-muted")}>
      <span role="status" className="truncate">
        {t(isNear ? "match:daily.endsSoon" : "match:daily.ends")}
      </span>
      <TimeLeft until={closesAt} />
    </p>
  );
}
