import type { Series } from "@/games/lab/public";

export interface ChartProps {
  readonly title: string;
  readonly description: string;
  readonly categoryLabel: string;
  readonly categories: readonly string[];
  readonly series: readonly Series[];
  readonly unit: "share" | "perGame" | "whole";
  readonly isLine?: boolean;
  /** The bars run across, each beside its name. */
  readonly isSideways?: boolean;
  /** The description stands under the title, and not only over the table. */
  readonly isDescribed?: boolean;
  /** A level to mark with a line. */
  readonly fair?: number;
}
