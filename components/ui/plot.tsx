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
import { percent } from "@/games/lab/public";
import type { ChartProps } from "./chart-props";

const COLOURS = ["var(--color-accent)", "#e08a1e", "#1f9d62", "#d6456b", "#2b8fd6"];
const DASHES = ["", "7 3", "2 3", "10 3 2 3", "1 5"];
const STRIPE_ANGLES = [0, 45, 90, 135, 0];
const TICK = { fill: "var(--color-muted)" };

/** Browsers leave SVG alone under forced colours, so the chart takes the system's colours itself. */
const FORCED_COLOURS =
  "forced-colors:[--color-ink:CanvasText] forced-colors:[--color-line:GrayText] forced-colors:[--color-muted:CanvasText] forced-colors:[--series:CanvasText]";

const colourOf = (index: number): string => `var(--series, ${COLOURS[index]})`;

/** A bar's fill. Under forced colours all series have one colour, so those after the first are striped. */
function BarFill({ id, index }: { id: string; index: number }): ReactNode {
  return (
    <pattern
      id={id}
      width={6}
      height={6}
      patternUnits="userSpaceOnUse"
      patternTransform={`rotate(${STRIPE_ANGLES[index] ?? 0})`}
    >
      <rect x={-1} y={-1} width={8} height={8} fill={colourOf(index)} />
      {index > 0 && <rect width={6} height={4} fill="Canvas" className="hidden forced-colors:block" />}
    </pattern>
  );
}

/** Left to itself, the axis of shares that are all zero would run to 400%. */
function domainOf(unit: ChartProps["unit"], isLine?: boolean): [number | "auto", number | "auto"] {
  if (!isLine) return [0, "auto"];
  return unit === "share" ? [0, 1] : [unit === "whole" ? "auto" : 0, "auto"];
}

export function Plot({ categories, series, unit, isLine, fair }: ChartProps): ReactNode {
  const id = useId();
  const rows = categories.map((category, row) => ({
    category,
    values: series.map(({ points }) => points[row]?.value),
    errors: series.map(({ points }) => {
      const { value = 0, low = value, high = value } = points[row] ?? {};
      return [value - low, high - value];
    }),
  }));
  return (
    <ResponsiveContainer className={FORCED_COLOURS}>
      <ComposedChart data={rows} accessibilityLayer={false} margin={{ top: 8, right: 12 }}>
        <defs>
          {series.map((_, index) => (
            <BarFill key={index} id={`${id}-${index}`} index={index} />
          ))}
        </defs>
        <CartesianGrid vertical={false} stroke="var(--color-line)" />
        <XAxis dataKey="category" tick={TICK} />
        <YAxis
          width={42}
          tick={TICK}
          tickFormatter={unit === "share" ? percent : undefined}
          domain={domainOf(unit, isLine)}
        />
        {series.length > 1 && (
          <Legend itemSorter={null} formatter={(label) => <span className="text-ink">{label}</span>} />
        )}
        {series.map(({ label, points }, index) => {
          const shared = { name: label, dataKey: `values.${index}`, isAnimationActive: false };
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
            <Bar
              key={index}
              {...shared}
              fill={`url(#${id}-${index})`}
              stroke={colourOf(index)}
              radius={[4, 4, 0, 0]}
              maxBarSize={56}
            >
              {points.some((point) => point?.low !== undefined) && (
                <ErrorBar dataKey={`errors.${index}`} stroke="var(--color-ink)" width={2} isAnimationActive={false} />
              )}
            </Bar>
          );
        })}
        {fair !== undefined && <ReferenceLine y={fair} stroke="var(--color-ink)" strokeDasharray="4 4" />}
      </ComposedChart>
    </ResponsiveContainer>
  );
}
