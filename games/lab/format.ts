import type { Chart, Point } from "./types";

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** "55% ± 2". An interval near 0% or 100% is lopsided, and this gives its longer side. */
export function formatShare({ value, low = value, high = value }: Point, decimals = 0): string {
  const share = `${(100 * value).toFixed(decimals)}%`;
  return high > low ? `${share} ± ${(100 * Math.max(high - value, value - low)).toFixed(decimals)}` : share;
}

export const formatPoint = (point: Point, unit: Chart["unit"]): string =>
  unit === "share" ? formatShare(point, 1) : point.value.toFixed(2);
