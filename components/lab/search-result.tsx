import { Check, EqualApproximately, X } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { type Checked, formatPoint, type Goal, MEASURE_UNITS } from "@/games/lab/public";
import type { Translator } from "@/messages/translator";
import type { RunView } from "@/server/api/types";
import { Differences } from "../rules/differences";
import { Notice } from "../ui/notice";
import { AdoptButton, type ResultProps } from "./adopt-button";

type Search = Extract<RunView["result"], { type: "search" }>["search"];

const VERDICTS = {
  met: { Icon: Check, colour: "text-good" },
  near: { Icon: EqualApproximately, colour: "text-warn" },
  missed: { Icon: X, colour: "text-bad" },
} as const;

function describeGoal(t: Translator, { measure, min, max }: Goal): string {
  const style = MEASURE_UNITS[measure] === "share" ? "percent" : "decimal";
  const ends = {
    min: t.number(min ?? 0, { style, maximumFractionDigits: 2 }),
    max: t.number(max ?? 0, { style, maximumFractionDigits: 2 }),
  };
  if (min === undefined) return t("lab-page:goal.atMost", { max: ends.max });
  return max === undefined ? t("lab-page:goal.atLeast", { min: ends.min }) : t("lab-page:goal.between", ends);
}

function Verdicts({ goals, checked }: { goals: Search["goals"]; checked: Checked }): ReactNode {
  const t = useWords();
  return (
    <ul className="space-y-1">
      {goals.map((goal, index) => {
        const verdict = checked.verdicts[index] ?? "missed";
        const { Icon, colour } = VERDICTS[verdict];
        const figure = checked.measures[goal.measure];
        return (
          <li key={index} className="flex gap-2">
            <Icon aria-hidden className={`mt-0.5 size-5 shrink-0 ${colour}`} />
            <span>
              {t("lab-page:goal.figure", {
                measure: t(`lab-page:measure.${goal.measure}`),
                figure: figure ? formatPoint(t, figure, MEASURE_UNITS[goal.measure]) : "–",
              })}
              <span className="block text-sm text-muted">
                {t(`lab-page:verdict.${verdict}`, { goal: describeGoal(t, goal) })}
              </span>
            </span>
          </li>
        );
      })}
    </ul>
  );
}

const meetsAll = ({ verdicts }: Checked): boolean => verdicts.every((verdict) => verdict === "met");

function Summary({ search: { start, proposals, tried } }: { search: Search }): ReactNode {
  const t = useWords();
  if (meetsAll(start)) return <Notice tone="good">{t("lab-page:search.alreadyMet")}</Notice>;
  if (proposals.some(meetsAll)) return <Notice tone="good">{t("lab-page:search.found", { tried })}</Notice>;
  if (proposals.length === 0) return <Notice tone="warn">{t("lab-page:search.nothing")}</Notice>;
  const isNear = proposals.some(({ verdicts }) => !verdicts.includes("missed"));
  return <Notice tone="warn">{t(isNear ? "lab-page:search.near" : "lab-page:search.missed", { tried })}</Notice>;
}

export function SearchResult({ search, ...props }: ResultProps & { search: Search }): ReactNode {
  const t = useWords();
  const { goals, start, proposals } = search;
  const card = "flex min-w-0 flex-col gap-2 rounded-2xl border border-line p-3";
  return (
    <>
      <Summary search={search} />
      <ul className="grid gap-3 md:grid-cols-2">
        {proposals.map((proposal, index) => (
          <li key={index} className={card}>
            <p className="font-display text-lg font-semibold">{t("lab-page:search.proposal", { number: index + 1 })}</p>
            <Verdicts goals={goals} checked={proposal} />
            <Differences
              caption={t("lab-page:search.checked", { games: proposal.games })}
              from={t("lab-page:search.before")}
              to={t("lab-page:search.after")}
              differences={proposal.differences}
            />
            <div className="mt-auto grid">
              <AdoptButton {...props} rules={proposal.rules} offered={proposals.map(({ rules }) => rules)} />
            </div>
          </li>
        ))}
        <li className={`${card} bg-sunken`}>
          <p className="font-display text-lg font-semibold">{t("lab-page:search.start")}</p>
          <Verdicts goals={goals} checked={start} />
        </li>
      </ul>
    </>
  );
}
