import type { ReactNode } from "react";
import { useWords } from "#words";
import { formatShare, percent, type TargetProposal } from "@/games/lab/public";
import { DataTable } from "../ui/data-table";
import { Notice } from "../ui/notice";
import { AdoptButton, type ResultProps } from "./adopt-button";

const OBSTACLES = ["neverLost", "tooEasy", "tooHard"] as const;

function Obstacles({ levels }: Pick<TargetProposal, "levels">): ReactNode {
  const t = useWords();
  const reasons = OBSTACLES.flatMap((kind) => {
    const numbers = levels.flatMap(({ obstacle }, index) => (obstacle === kind ? t.number(index + 1) : []));
    return numbers.length > 0 ? t(`lab-page:obstacle.${kind}`, { count: numbers.length, levels: t.list(numbers) }) : [];
  });
  if (reasons.length === 0) return <Notice tone="good">{t("lab-page:targets.fit")}</Notice>;
  return (
    <Notice tone="info">
      <p className="font-bold">{t("lab-page:targets.noneFit")}</p>
      {reasons.map((reason) => (
        <p key={reason}>{reason}</p>
      ))}
    </Notice>
  );
}

export function TargetsResult({ proposal, ...props }: ResultProps & { proposal: TargetProposal }): ReactNode {
  const t = useWords();
  const { levels, runs, cutShort, rules } = proposal;
  return (
    <>
      <Obstacles levels={levels} />
      <DataTable
        caption={t(cutShort ? "lab-page:targets.checkedCutShort" : "lab-page:targets.checked", { runs })}
        head={[
          t("lab-page:targets.level"),
          t("lab-page:targets.target"),
          t("lab-page:targets.asked"),
          t("lab-page:targets.cleared"),
        ]}
        rows={levels.map(({ target, asked, achieved }, level) => [
          level + 1,
          t.number(target),
          percent(t, asked),
          formatShare(t, achieved),
        ])}
      />
      <AdoptButton {...props} rules={rules} offered={[rules]} />
    </>
  );
}
