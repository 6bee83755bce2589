import { estimateShare, sum } from "./statistics";
import type { Estimate, Tally } from "./types";

const MOST_BARS = 16;

/** 1, 2, 5, 10, 20 and so on: the narrowest that fits. */
function barWidth(span: number): number {
  for (let scale = 1; ; scale *= 10) {
    for (const width of [scale, 2 * scale, 5 * scale]) if (span < width * (MOST_BARS - 1)) return width;
  }
}

export function tally(values: readonly number[]): Tally {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([a], [b]) => a - b);
}

/** Each sample's share in each of some equal ranges, which are the same for all of them. */
export function histogram(samples: readonly Tally[]): { categories: string[]; shares: Estimate[][] } {
  const ends = samples.flatMap((sample) => [sample[0], sample.at(-1)].flatMap((entry) => entry?.[0] ?? []));
  if (ends.length === 0) return { categories: [], shares: samples.map(() => []) };
  const lowest = Math.min(...ends);
  const highest = Math.max(...ends);
  const width = barWidth(highest - lowest);
  const first = Math.floor(lowest / width);
  const starts = Array.from({ length: Math.floor(highest / width) - first + 1 }, (_, bar) => (first + bar) * width);
  const countWithin = (sample: Tally, from: number, to: number): number =>
    sum(sample.map(([value, count]) => (value >= from && value < to ? count : 0)));
  return {
    categories: starts.map((from) => (width === 1 ? `${from}` : `${from}–${from + width - 1}`)),
    shares: samples.map((sample) => {
      const total = countWithin(sample, -Infinity, Infinity);
      return starts.map((from) => estimateShare(countWithin(sample, from, from + width), total));
    }),
  };
}
