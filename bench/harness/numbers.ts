export const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** By nearest rank. */
export function percentile(samples: readonly number[], percent: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.ceil((sorted.length * percent) / 100) - 1] ?? Number.NaN;
}

export const median = (samples: readonly number[]): number => percentile(samples, 50);

export function format(value: number, digits = 0): string {
  if (!Number.isFinite(value)) return "n/a";
  return value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

/** Makes `count` things, a few at a time. */
export async function makeMany<Made>(count: number, make: (index: number) => Promise<Made>): Promise<Made[]> {
  const made: Made[] = [];
  const indexes = range(count).values();
  const work = async (): Promise<void> => {
    for (const index of indexes) made[index] = await make(index);
  };
  await Promise.all(range(10).map(work));
  return made;
}
