import type { ReactNode } from "react";
import { useWords } from "#words";
import { addTallies, recallOf } from "@/games/review/public";
import type { MemoryTrend as Trend } from "@/server/api/types";
import { Chart } from "../ui/chart";
import { Empty } from "../ui/rows";
import { Section } from "../ui/section";
import { AccuracyMap, ForgettingCurve, MemoryFigures, sharePoint } from "./memory-charts";

export function MemoryTrend({ trend }: { trend: Trend }): ReactNode {
  const t = useWords();
  const latest = trend.at(-1);
  if (!latest) return <Empty>{t("history:trend.empty")}</Empty>;
  const total = (key: "fromMemory" | "byLuck" | "missed"): number =>
    trend.reduce((sum, { memory }) => sum + memory[key], 0);
  const half = Math.floor(trend.length / 2);
  const halves = [
    [t("history:trend.earlier"), trend.slice(0, half)],
    [half > 0 ? t("history:trend.later") : t("history:trend.latest", { count: trend.length }), trend.slice(half)],
  ] as const;
  const alike = trend.filter(
    ({ columns, memory }) => columns === latest.columns && memory.map.length === latest.memory.map.length,
  );
  return (
    <Section title={t("history:trend.latest", { count: trend.length })}>
      <MemoryFigures memory={{ fromMemory: total("fromMemory"), byLuck: total("byLuck"), missed: total("missed") }} />
      <Chart
        title={t("history:trend.chart")}
        description={t("history:trend.chartHelp")}
        categoryLabel={t("history:trend.ended")}
        categories={trend.map(({ endedAt }) =>
          new Date(endedAt).toLocaleDateString(t.locale, { dateStyle: "short", timeZone: "UTC" }),
        )}
        series={[
          { label: t("history:memory.recall"), points: trend.map(({ memory }) => sharePoint(recallOf(memory))) },
        ]}
        unit="share"
        isLine
      />
      <div className="grid gap-4 md:grid-cols-2">
        <ForgettingCurve
          curves={halves
            .filter(([, part]) => part.length > 0)
            .map(([label, part]) => [label, addTallies(part.map(({ memory }) => memory.curve))])}
        />
        <AccuracyMap columns={latest.columns} map={addTallies(alike.map(({ memory }) => memory.map))} />
      </div>
    </Section>
  );
}
