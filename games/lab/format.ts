import type { Translator } from "@/messages/translator";
import type { Point, Unit } from "./types";

type Numbers = Pick<Translator, "number">;

const places = (count: number): Intl.NumberFormatOptions => ({
  minimumFractionDigits: count,
  maximumFractionDigits: count,
});

/** An interval near 0% or 100% is lopsided, and this gives its longer side. */
export const marginOf = ({ value, low = value, high = value }: Point): number => Math.max(high - value, value - low);

const withMargin = (t: Numbers, figure: string, margin: number, decimals: number): string =>
  margin > 0 ? `${figure} ± ${t.number(margin, places(decimals))}` : figure;

export const percent = (t: Numbers, share: number, decimals = 0): string =>
  t.number(share, { style: "percent", ...places(decimals) });

/** "55% ± 2". */
export const formatShare = (t: Numbers, point: Point, decimals = 0): string =>
  withMargin(t, percent(t, point.value, decimals), 100 * marginOf(point), decimals);

export function formatPoint(t: Numbers, point: Point, unit: Unit): string {
  if (unit === "share") return formatShare(t, point, 1);
  const decimals = point.value < 10 ? 2 : 1;
  return withMargin(t, t.number(point.value, places(decimals)), marginOf(point), decimals);
}
