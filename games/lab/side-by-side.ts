import type { Text } from "@/messages/message";
import type { Translator } from "@/messages/translator";
import { histogram } from "./histogram";
import { estimateShare } from "./statistics";
import { translateReport } from "./translate-report";
import type { Chart, Point, Report, SideBySide } from "./types";

export interface NamedReport<Words = Text> {
  readonly name: string;
  readonly report: Report<Words>;
}

interface Side {
  readonly name: string;
  readonly column: number | undefined;
  readonly games: number;
  readonly chart: Chart;
}

/** An ending that a report does not list never happened in it. Any other category is one that its rules lack. */
function pointOf({ chart, games }: Side, points: readonly (Point | null)[], category: string): Point | null {
  return points[chart.categories.indexOf(category)] ?? (chart.id === "endings" ? estimateShare(0, games) : null);
}

/** One chart with a series for each side. */
function mergeCharts(sides: readonly Side[]): Chart[] {
  const [first] = sides;
  if (!first) return [];
  const { tally, ...heading } = first.chart;
  if (tally) {
    const { categories, shares } = histogram(sides.map(({ chart }) => chart.tally ?? []));
    const series = sides.map(({ name, column }, index) => ({ label: name, column, points: shares[index] ?? [] }));
    return [{ ...heading, categories, series }];
  }
  const categories = [...new Set(sides.flatMap(({ chart }) => chart.categories))];
  const series = sides.map((side) => ({
    label: side.name,
    column: side.column,
    points: categories.map((category) => pointOf(side, side.chart.series[0]?.points ?? [], category)),
  }));
  const isOneFair = sides.every(({ chart }) => chart.fair === heading.fair);
  return [{ ...heading, categories, series, fair: isOneFair ? heading.fair : undefined }];
}

/** A chart that has several series of its own becomes one chart for each of them. */
function splitSeries(t: Translator, chart: Chart): Chart[] {
  if (chart.series.length < 2) return [chart];
  return chart.series.map((series) => ({
    ...chart,
    title: t("lab:chart.ofSeries", { title: chart.title, series: series.label }),
    series: [series],
  }));
}

/** Sets reports on shared axes and bins, in the reader's language. A report of no games is left out. */
export function compareReports(t: Translator, given: readonly NamedReport[]): SideBySide {
  const reports = given
    .filter(({ report }) => report.games > 0)
    .map(({ name, report }) => ({ name, report: translateReport(t, report) }));
  const sides = reports.flatMap(({ name, report: { games, charts } }, index) =>
    charts
      .flatMap((chart) => splitSeries(t, chart))
      .map((chart) => ({ name, column: reports.length > 1 ? index : undefined, games, chart })),
  );
  const titles = [...new Set(sides.map(({ chart }) => chart.title))];
  return {
    columns: reports.map(({ name, report: { games, measures, warnings } }) => ({ name, games, measures, warnings })),
    charts: titles.flatMap((title) => mergeCharts(sides.filter(({ chart }) => chart.title === title))),
  };
}
