"use client";

import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { formatPoint, type Chart as LabChart, MEASURE_UNITS, MEASURES, type SideBySide } from "@/games/lab/public";
import { Chart } from "../ui/chart";
import { DataTable } from "../ui/data-table";
import { Disclosure } from "../ui/disclosure";
import { Notice } from "../ui/notice";

/** Their categories are names, which need more room than a phone has under a bar. */
const SIDEWAYS: readonly LabChart["id"][] = ["actions", "moves", "points", "endings", "strengths"];

function Warnings({ columns }: Pick<SideBySide, "columns">): ReactNode {
  const t = useWords();
  const warnings = columns.flatMap(({ name, warnings }) =>
    warnings.map(({ text }) => (columns.length > 1 ? t("lab-page:warning", { name, text }) : text)),
  );
  if (warnings.length === 0) return <Notice tone="good">{t("lab-page:noWarning")}</Notice>;
  return (
    <Notice tone="warn">
      {warnings.map((warning) => (
        <p key={warning}>{warning}</p>
      ))}
    </Notice>
  );
}

function Figures({ columns }: Pick<SideBySide, "columns">): ReactNode {
  const t = useWords();
  const rows = MEASURES.filter((measure) => columns.some(({ measures }) => measures[measure])).map((measure) => [
    t(`lab-page:measure.${measure}`),
    ...columns.map(({ measures: { [measure]: point } }) =>
      point ? formatPoint(t, point, MEASURE_UNITS[measure]).replace("± ", "±\u00a0") : "–",
    ),
  ]);
  return (
    <DataTable
      caption={t("lab-page:figures")}
      head={[t("lab-page:figure"), ...columns.map(({ name }) => name)]}
      rows={[[t("lab-page:games"), ...columns.map(({ games }) => t.number(games))], ...rows]}
    />
  );
}

function Charts({ charts }: Pick<SideBySide, "charts">): ReactNode {
  return (
    <div className="@container">
      <div className="grid gap-x-8 gap-y-4 @2xl:grid-cols-2">
        {charts.map((chart) => (
          <Chart key={chart.title} {...chart} isDescribed isSideways={SIDEWAYS.includes(chart.id)} />
        ))}
      </div>
    </div>
  );
}

/** Reports in one table, and in charts on shared axes. `compact` leaves out the warnings and folds the charts. */
export function SideBySideView({ sideBySide, compact }: { sideBySide: SideBySide; compact?: boolean }): ReactNode {
  const t = useWords();
  const [isOpen, setIsOpen] = useState(false);
  const { columns, charts } = sideBySide;
  if (columns.length === 0) return null;
  return (
    <>
      {!compact && <Warnings columns={columns} />}
      <Figures columns={columns} />
      {compact ? (
        <Disclosure title={t("lab-page:charts")} onToggle={setIsOpen}>
          {isOpen && <Charts charts={charts} />}
        </Disclosure>
      ) : (
        <Charts charts={charts} />
      )}
    </>
  );
}
