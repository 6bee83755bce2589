import type { ReactNode } from "react";
import { useWords } from "#words";
import type { Rules, View } from "@/games/cascade/public";
import { TargetBar } from "./target-bar";

function Figure({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="rounded-xl border border-line bg-card px-2.5 py-0.5">
      <dt className="text-xs font-bold text-muted">{label}</dt>
      <dd translate="no" className="font-display text-xl leading-tight font-semibold whitespace-nowrap tabular-nums">
        {children}
      </dd>
    </div>
  );
}

export function SoloStatus({
  view: { solo, target },
  rules,
  score,
}: {
  view: View;
  rules: Rules;
  score: number;
}): ReactNode {
  const t = useWords();
  const { level = 1, levelPoints = 0 } = solo ?? {};
  const outOf = (most: number): ReactNode => <span className="text-sm text-muted"> / {most}</span>;
  return (
    <dl className="grid grid-cols-[auto_1fr_auto] gap-1.5">
      <Figure label={t("cascade:status.level")}>
        {level}
        {outOf(rules.levels.length)}
      </Figure>
      <Figure label={t("cascade:status.target")}>
        <span className="flex items-center gap-2">
          <span>
            {levelPoints}
            {outOf(target)}
          </span>
          <TargetBar points={levelPoints} target={target} />
        </span>
      </Figure>
      <Figure label={t("cascade:status.score")}>{score}</Figure>
    </dl>
  );
}
