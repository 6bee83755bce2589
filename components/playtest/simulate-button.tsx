import { useQueryClient } from "@tanstack/react-query";
import { FlaskConical } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useWords } from "#words";
import { api, useTRPC } from "../api/client";
import { isSameRules, isUnfinished } from "../lab/editing";
import { USUAL_RUN } from "../lab/question";
import { useRuns } from "../lab/run-list";
import { ActionButton } from "../ui/action-button";
import { Notice } from "../ui/notice";

export interface SimulatedVersion {
  readonly game: string;
  readonly variantId: string;
  readonly rulesetId: string;
  readonly rules: unknown;
}

/** Starts the lab run that the real figures lack, and has them loaded again when any run of the variant ends. */
export function SimulateButton({ version, seats }: { version: SimulatedVersion; seats: number }): ReactNode {
  const t = useWords();
  const { game, variantId, rulesetId, rules } = version;
  const trpc = useTRPC();
  const queries = useQueryClient();
  const runs = useRuns({ game, variantId }).data ?? [];
  const ended = runs.flatMap(({ id, status }) => (status === "done" ? id : [])).join();
  useEffect(() => {
    if (ended) void queries.invalidateQueries(trpc.playtest.evidence.queryFilter());
  }, [ended, queries, trpc]);

  if (runs.some((run) => run.type === "simulate" && isUnfinished(run) && isSameRules(run.rules, rules))) {
    return <Notice tone="info">{t("lab-page:run.running")}</Notice>;
  }
  const task = { type: "simulate", game, rules, ...USUAL_RUN, seats } as const;
  return (
    <div className="flex flex-wrap gap-2">
      <ActionButton action={() => api.lab.start.mutate({ task, rulesetId, variantId })}>
        <FlaskConical aria-hidden /> {t("playtest-owner:figures.simulate")}
      </ActionButton>
    </div>
  );
}
