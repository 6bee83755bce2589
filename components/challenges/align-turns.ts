interface Outline {
  readonly length: number;
  readonly turnStarts: readonly number[];
}

export interface Alignment {
  /** For each step, the frame that each replay shows. */
  readonly steps: readonly (readonly number[])[];
  readonly turnStarts: readonly number[];
}

/** Lays replays out so that their turns begin together. The one with the shorter turn waits at its last frame. */
export function alignTurns(outlines: readonly Outline[]): Alignment {
  const bounds = outlines.map(({ length, turnStarts }) => [...new Set([0, ...turnStarts, length])]);
  const steps: number[][] = [];
  const turnStarts: number[] = [];
  for (let turn = 0; bounds.some((starts) => turn + 1 < starts.length); turn++) {
    const spans = bounds.map((starts) => {
      const end = starts[turn + 1] ?? starts.at(-1) ?? 0;
      return { from: starts[turn] ?? end, end };
    });
    turnStarts.push(steps.length);
    for (let offset = 0; spans.some(({ from, end }) => from + offset < end); offset++) {
      steps.push(spans.map(({ from, end }) => Math.min(from + offset, end - 1)));
    }
  }
  return { steps, turnStarts };
}
