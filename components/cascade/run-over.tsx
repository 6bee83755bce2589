import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { MatchView } from "@/server/api/types";
import { useTRPC } from "../api/client";
import { AfterMatch } from "../match/after-match";
import { Prompt } from "../match/prompt";

const CAUSES = ["target", "overflow", "resign"] as const;

export function RunOver({ match, level }: { match: MatchView; level: number }): ReactNode {
  const t = useWords();
  const { id, ruleset, outcome, scores, you, dailyOn } = match;
  const options = { enabled: you !== null && dailyOn === null, refetchOnMount: "always" } as const;
  const { data: bests, isFetchedAfterMount } = useQuery(useTRPC().match.bests.queryOptions(undefined, options));
  const best = isFetchedAfterMount ? bests?.find((best) => best.ruleset.id === ruleset.id) : undefined;
  const record = best && (best.matchId === id ? t("cascade:run.isBest") : t("cascade:run.best", { score: best.score }));
  const ending = CAUSES.find((cause) => cause === outcome?.cause) ?? (dailyOn ? "midnight" : "timeout");
  const reached = t("cascade:run.reached", { points: scores[0] ?? 0, level });
  return (
    <Prompt trouble={null} title={t(`cascade:run.ending.${ending}`)} text={record ? `${reached} ${record}` : reached}>
      <AfterMatch match={match} />
    </Prompt>
  );
}
