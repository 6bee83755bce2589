import { format } from "../harness/numbers";
import type { Figure } from "../harness/report";

interface Comparison {
  readonly unit: string;
  readonly digits?: number;
  /** A goal for the figure itself. */
  readonly under?: number;
  /** A goal for its ratio to the other checkout's. */
  readonly mostRatio?: number;
}

/** A figure of this checkout, beside that of the other if it was measured. */
export function compare(name: string, [ours = Number.NaN, other]: readonly number[], how: Comparison): Figure {
  const { unit, digits, under, mostRatio } = how;
  const spell = (value: number): string => `${format(value, digits)} ${unit}`.trim();
  const ratio = other ? ours / other : undefined;
  const ownGoal = under === undefined ? undefined : { text: `under ${under} ${unit}`.trim(), isMet: ours < under };
  const ratioGoal = ratio && mostRatio ? { text: `${mostRatio} or less`, isMet: ratio <= mostRatio } : undefined;
  return {
    name,
    ours: spell(ours),
    reference: other === undefined ? "" : `other checkout: ${spell(other)}`,
    ratio: ratio === undefined ? undefined : format(ratio, 2),
    goal: ownGoal ?? ratioGoal,
  };
}
