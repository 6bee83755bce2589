const MOST_BARS = 16;

/** 1, 2, 5, 10, 20 and so on: the narrowest that fits. */
function barWidth(span: number): number {
  for (let scale = 1; ; scale *= 10) {
    for (const width of [scale, 2 * scale, 5 * scale]) if (span < width * (MOST_BARS - 1)) return width;
  }
}

/** The share of whole numbers in each of some equal ranges. */
export function histogram(values: readonly number[]): { categories: string[]; shares: number[] } {
  if (values.length === 0) return { categories: [], shares: [] };
  const lowest = values.reduce((a, b) => Math.min(a, b));
  const highest = values.reduce((a, b) => Math.max(a, b));
  const width = barWidth(highest - lowest);
  const first = Math.floor(lowest / width);
  const counts = Array.from({ length: Math.floor(highest / width) - first + 1 }, () => 0);
  for (const value of values) {
    const bar = Math.floor(value / width) - first;
    counts[bar] = (counts[bar] ?? 0) + 1;
  }
  const nameOf = (from: number): string => (width === 1 ? `${from}` : `${from}–${from + width - 1}`);
  return {
    categories: counts.map((_, bar) => nameOf((first + bar) * width)),
    shares: counts.map((count) => count / values.length),
  };
}
