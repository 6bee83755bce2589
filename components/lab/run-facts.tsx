import type { ReactNode } from "react";
import { useWords } from "#words";
import type { RunSummary } from "@/server/api/types";
import { botOptions } from "../new-match/options";
import { LocalTime } from "../ui/local-time";

/** When a run was made, and with whom. */
export function RunFacts({ run: { seats, games, strength, createdAt } }: { run: RunSummary }): ReactNode {
  const t = useWords();
  const facts = [
    seats === null ? [] : t("lab-page:run.players", { seats }),
    games === null ? [] : t("lab-page:run.games", { games }),
    botOptions(t).find(([id]) => id === strength)?.[1] ?? [],
  ].flat();
  return (
    <p className="text-sm text-muted">
      <LocalTime at={createdAt} /> · {facts.join(" · ")}
    </p>
  );
}
