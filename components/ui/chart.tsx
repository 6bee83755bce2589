"use client";

import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { formatPoint, type Point } from "@/games/lab/public";
import type { ChartProps } from "./chart-props";
import { DataTable } from "./data-table";

const Plot = dynamic(async () => (await import("./plot")).Plot, { ssr: false });

/** A chart, with its table behind it. */
export function Chart(props: ChartProps): ReactNode {
  const t = useWords();
  const { title, description, categoryLabel, categories, series, unit } = props;
  const spell = (point: Point | null | undefined): string =>
    !point ? "–" : unit === "whole" ? String(point.value) : formatPoint(point, unit);
  return (
    <figure className="min-w-0">
      <figcaption className="font-bold">{title}</figcaption>
      <div aria-hidden className="h-48 text-xs">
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
