import { type ReactNode, useId } from "react";
import {
  Bar,
  CartesianGrid,
  ComposedChart,
  ErrorBar,
  Legend,
  Line,
  ReferenceLine,
  ResponsiveContainer,
  XAxis,
  YAxis,
} from "recharts";
import { useWords } from "#words";
import type { ChartProps } from "./chart-props";

const COLOURS = ["var(--color-accent)", "#e08a1e", "#1f9d62", "#d6456b", "#2b8fd6"];
const DASHES = ["", "7 3", "2 3", "10 3 2 3", "1 5"];
const STRIPE_ANGLES = [0, 45, 0, 135, 90];
const TICK = { fill: "var(--color-muted)" };

/** Browsers leave SVG alone under forced colours, so the chart takes the system's colours itself. */
const FORCED_COLOURS =
  "forced-colors:[--color-card:Canvas] forced-colors:[--color-ink:CanvasText] forced-colors:[--color-line:GrayText] forced-colors:[--color-muted:CanvasText] forced-colors:[--series:CanvasText]";

const colourOf = (index: number): string => `var(--series, ${COLOURS[index]})`;

/** A bar's fill. Series after the first are striped, so that they can be told apart without colour. */
function BarFill({ id, index }: { id: string; index: number }): ReactNode {
  return (
    <pattern
      id={id}
      width={5}
      height={5}
      patternUnits="userSpaceOnUse"
      patternTransform={`rotate(${STRIPE_ANGLES[index] ?? 0})`}
    >
      <rect x={-1} y={-1} width={7} height={7} fill={colourOf(index)} />
      {index > 0 && <rect width={5} height={index === 1 ? 2 : 3.5} fill="var(--color-card)" />}
    </pattern>
  );
}

/** Left to itself, the axis of shares that are all zero would run to 400%. */
function domainOf({ unit, isLine, series }: ChartProps): [number | "auto", number | "auto"] {
  const highest = Math.max(
    0,
    ...series.flatMap(({ points }) => points.map((point) => point?.high ?? point?.value ?? 0)),
  );
  if (unit === "share" && (isLine || highest === 0 || highest > 0.8)) return [0, 1];
  return [isLine && unit === "whole" ? "auto" : 0, "auto"];
}

export function Plot(props: ChartProps): ReactNode {
  const t = useWords();
  const id = useId();
  const { categories, series, unit, isLine, isSideways, fair } = props;
  const rows = categories.map((category, row) => ({
    category,
    values: series.map(({ points }) => points[row]?.value),
    errors: series.map(({ points }) => {
      const { value = 0, low = value, high = value } = points[row] ?? {};
      return [value - low, high - value];
    }),
  }));
  const categoryAxis = { type: "category", dataKey: "category", tick: TICK } as const;
  const valueAxis = {
    type: "number",
    tick: TICK,
    domain: domainOf(props),
    niceTicks: "snap125",
    tickFormatter: (value: number): string =>
      t.number(value, unit === "share" ? { style: "percent", maximumFractionDigits: 1 } : { useGrouping: "min2" }),
  } as const;
  return (
    <ResponsiveContainer className={FORCED_COLOURS}>
      <ComposedChart
        data={rows}
        layout={isSideways ? "vertical" : "horizontal"}
        accessibilityLayer={false}
        margin={{ top: 8, right: 18 }}
        barGap={1}
      >
        <defs>
          {series.map(({ column }, index) => (
            <BarFill key={index} id={`${id}-${index}`} index={column ?? index} />
          ))}
        </defs>
        <CartesianGrid vertical={isSideways === true} horizontal={!isSideways} stroke="var(--color-line)" />
        {isSideways ? <XAxis {...valueAxis} /> : <XAxis {...categoryAxis} />}
        {isSideways ? <YAxis {...categoryAxis} width={92} interval={0} /> : <YAxis {...valueAxis} width={46} />}
        {(series.length > 1 || series[0]?.column !== undefined) && (
          <Legend itemSorter={null} formatter={(label) => <span className="text-ink">{label}</span>} />
        )}
        {series.map(({ label, points, column }, index) => {
          const shared = { name: label, dataKey: `values.${index}`, isAnimationActive: false };
          const intervals = points.some((point) => point?.low !== undefined) && (
            <ErrorBar
              dataKey={`errors.${index}`}
              direction={isSideways ? "x" : "y"}
              stroke="var(--color-ink)"
              strokeWidth={1}
              width={2}
              isAnimationActive={false}
            />
          );
          return isLine ? (
            <Line
              key={index}
              {...shared}
              stroke={colourOf(index)}
              strokeDasharray={DASHES[index]}
              strokeWidth={2.5}
              dot={rows.length < 3}
              connectNulls
              legendType="plainline"
            />
          ) : (
            // A bar of no length would be left out, and its interval with it.
            <Bar
              key={index}
              {...shared}
              fill={`url(#${id}-${index})`}
              stroke={colourOf(column ?? index)}
              maxBarSize={56}
              minPointSize={(_, row) => (points[row] ? 1 : 0)}
            >
              {intervals}
            </Bar>
          );
        })}
        {fair !== undefined && (
          <ReferenceLine
            {...(isSideways ? { x: fair } : { y: fair })}
            ifOverflow="extendDomain"
            stroke="var(--color-ink)"
            strokeDasharray="4 4"
          />
        )}
      </ComposedChart>
    </ResponsiveContainer>
  );
}
