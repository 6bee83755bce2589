// What a review holds. docs/history.md defines each measure.

export interface Tally {
  readonly hits: number;
  readonly chances: number;
}

export interface Memory {
  readonly fromMemory: number;
  readonly byLuck: number;
  readonly missed: number;
  /** One for each of `AGES`. */
  readonly curve: readonly Tally[];
  /** One for each place in the grid, row by row from the top left. */
  readonly map: readonly Tally[];
}

export interface Miss {
  /** How many entries of the log came before it. */
  readonly step: number;
  /** From 1. */
  readonly turn: number;
  readonly age: number;
  readonly spots: readonly number[];
}

/** A match that was made from memory. */
export interface Remembered extends Miss {
  readonly face?: string;
}

/** What stands out in one seat's match. */
export interface Highlights {
  /** The match whose tile had been seen longest before; of equal ones, the first. */
  readonly best: Remembered | null;
  /** The most matches from memory with no miss between them. */
  readonly streak: number;
  /** The most matches from memory in one turn. */
  readonly mostInTurn: number;
  /** In order, for a game that scores by chains. */
  readonly chains: readonly { readonly length: number; readonly points: number }[];
  /** Each level that a solo run cleared. */
  readonly levels: readonly (Pick<Memory, "fromMemory" | "missed"> & { readonly level: number })[];
}

export interface Review {
  readonly columns: number;
  readonly seats: readonly (Memory & { readonly misses: readonly Miss[] })[];
  /** One for each seat. */
  readonly highlights: readonly Highlights[];
  /** At the start, after each change, and at the end. */
  readonly scores: readonly { readonly turn: number; readonly scores: readonly number[] }[];
}

/** Turns since a tile was seen, in bands that double. */
export const AGES = [
  { upTo: 1, label: "0–1" },
  { upTo: 2, label: "2" },
  { upTo: 4, label: "3–4" },
  { upTo: 8, label: "5–8" },
  { upTo: 16, label: "9–16" },
  { upTo: Infinity, label: "17+" },
] as const;

export const shareOf = ({ hits, chances }: Tally): number | null => (chances === 0 ? null : hits / chances);

export const recallOf = ({ fromMemory, missed }: Pick<Memory, "fromMemory" | "missed">): number | null =>
  shareOf({ hits: fromMemory, chances: fromMemory + missed });

/** Adds lists of tallies, place by place. */
export const addTallies = (lists: readonly (readonly Tally[])[]): Tally[] =>
  (lists[0] ?? []).map((_, index) => ({
    hits: lists.reduce((sum, list) => sum + (list[index]?.hits ?? 0), 0),
    chances: lists.reduce((sum, list) => sum + (list[index]?.chances ?? 0), 0),
  }));
