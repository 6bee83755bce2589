import type { Text } from "@/messages/message";
import { type Translator, translateText } from "@/messages/translator";
import type { Sweep } from "./question-types";
import type { Report } from "./types";

type Translated<Source> = Omit<Source, "charts" | "warnings"> & Pick<Report, "charts" | "warnings">;

export function translateReport<Source extends Report<Text>>(t: Translator, report: Source): Translated<Source> {
  const translate = (text: Text): string => translateText(t, text);
  return {
    ...report,
    charts: report.charts.map((chart) => ({
      ...chart,
      title: translate(chart.title),
      description: translate(chart.description),
      categoryLabel: translate(chart.categoryLabel),
      categories: chart.categories.map(translate),
      series: chart.series.map(({ label, points }) => ({ label: translate(label), points })),
    })),
    warnings: report.warnings.map(({ kind, text }) => ({ kind, text: translate(text) })),
  };
}

export const translateSweep = (t: Translator, { label, points }: Sweep<Text>): Sweep => ({
  label: translateText(t, label),
  points: points.map((point) => ({
    ...point,
    label: translateText(t, point.label),
    fault: point.fault && translateText(t, point.fault),
  })),
});
