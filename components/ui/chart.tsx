"use client";

import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { formatPoint, type Point } from "@/games/lab/public";
import type { ChartProps } from "./chart-props";
import { DataTable } from "./data-table";

const Plot = dynamic(async () => (await import("./plot")).Plot, { ssr: false });

/** In pixels: room for the axis and the legend, and for each category's bars or two lines of its name. */
const sidewaysHeight = ({ categories, series }: ChartProps): number =>
  70 + categories.length * Math.max(30, 10 + 12 * series.length);

/** A chart, with its table behind it. */
export function Chart(props: ChartProps): ReactNode {
  const t = useWords();
  const { title, description, categoryLabel, categories, series, unit, isSideways, isDescribed } = props;
  const spell = (point: Point | null | undefined): string =>
    !point ? "–" : unit === "whole" ? String(point.value) : formatPoint(t, point, unit);
  return (
    <figure className="min-w-0">
      <figcaption>
        <span className="block font-bold">{title}</span>
        {isDescribed && <span className="block text-sm text-muted">{description}</span>}
      </figcaption>
      <div aria-hidden className="h-48 text-xs" style={isSideways ? { height: sidewaysHeight(props) } : undefined}>
        <Plot {...props} />
      </div>
      <details>
        <summary className="link py-1 text-sm">{t("ui:chart.showFigures")}</summary>
        <DataTable
          caption={description}
          head={[categoryLabel, ...series.map(({ label }) => label)]}
          rows={categories.map((category, row) => [category, ...series.map(({ points }) => spell(points[row]))])}
        />
      </details>
    </figure>
  );
}
