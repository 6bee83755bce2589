import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { Averages as Ratings } from "@/server/api/types";
import { useTRPC } from "../api/client";
import { QUESTIONS, SCALE } from "./questions";

function Averages({ ratings }: { ratings: Ratings }): ReactNode {
  const t = useWords();
  return (
    <dl className="grid grid-cols-3 gap-2">
      {QUESTIONS.map((question) => {
        const { mean, players } = ratings[question];
        const nearest = SCALE.find((step) => step === Math.round(mean ?? 0));
        return (
          <div key={question} className="min-w-0 rounded-2xl bg-sunken px-2.5 py-2 text-sm leading-tight hyphens-auto">
            <dt className="font-bold">{t(`playtest:${question}.label`)}</dt>
            <dd className="font-display text-2xl font-semibold">
              {mean === null ? "–" : t.number(mean, { minimumFractionDigits: 1, maximumFractionDigits: 1 })}
            </dd>
            {nearest && <dd>{t(`playtest:${question}.${nearest}`)}</dd>}
            <dd className="text-muted">{t("playtest-evidence:players", { players })}</dd>
          </div>
        );
      })}
    </dl>
  );
}

/** It draws nothing until somebody has rated. `RealFigures` shares its query, and shows the wait or the failure. */
export function AverageRatings({ rulesetId }: { rulesetId: string }): ReactNode {
  const t = useWords();
  const ratings = useQuery(useTRPC().playtest.evidence.queryOptions({ rulesetId })).data?.ratings;
  if (!ratings || QUESTIONS.every((question) => ratings[question].players === 0)) return null;
  return (
    <>
      <Averages ratings={ratings} />
      <p className="text-sm text-muted">{t("playtest-evidence:averages")}</p>
    </>
  );
}
