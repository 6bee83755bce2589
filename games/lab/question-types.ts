import type { Measure } from "./measure-units";
import type { Estimate, Measures } from "./types";

// What a sweep, a search and a proposal of targets give back.

export interface SweepPoint<Words = string> {
  readonly label: Words;
  readonly seats: number;
  /** Null for a value that cannot be played. */
  readonly rules?: unknown;
  readonly games: number;
  readonly measures: Measures;
  /** Why it cannot be played, or why its figures mislead. */
  readonly fault: Words | null;
}

export interface Sweep<Words = string> {
  /** The name of what is swept. */
  readonly label: Words;
  readonly points: readonly SweepPoint<Words>[];
}

export const GOAL_MEASURES = ["seatGap", "turns", "handOvers", "actionShare", "rarestAction"] as const;

export const needsRivals = (measure: Measure): boolean => measure === "seatGap" || measure === "handOvers";
export const needsActions = (measure: Measure): boolean => measure === "actionShare" || measure === "rarestAction";

/** Seats count as even if none is further than this from an even share of the wins. */
export const EVEN_SEATS = 0.02;

export interface Goal {
  readonly measure: (typeof GOAL_MEASURES)[number];
  readonly min?: number;
  readonly max?: number;
}

/** `near` is a figure outside the goal whose interval reaches into it. */
export type Verdict = "met" | "near" | "missed";

/** Rules as they did on seeds that played no part in choosing them. */
export interface Checked {
  readonly rules?: unknown;
  readonly games: number;
  readonly measures: Measures;
  /** One for each goal. */
  readonly verdicts: readonly Verdict[];
}

export interface Search {
  readonly goals: readonly Goal[];
  /** How many sets of rules were played. */
  readonly tried: number;
  /** The rules that the search began from. */
  readonly start: Checked;
  /** The best first. */
  readonly proposals: readonly Checked[];
}

export interface LevelProposal {
  readonly target: number;
  /** The share of runs that should clear this level. */
  readonly asked: number;
  /** The share that did, in fresh runs under the proposed rules. */
  readonly achieved: Estimate;
  /** False where `obstacle` is set. */
  readonly reachable: boolean;
  /**
   * Why no rising targets bring this level near its rate. It is `tooHard` or `tooEasy` for its place among the others,
   * or `neverLost`: too many bots last for ever in it, so that no target would stop enough of them.
   */
  readonly obstacle?: "tooHard" | "tooEasy" | "neverLost";
}

export interface TargetProposal {
  readonly rules?: unknown;
  readonly levels: readonly LevelProposal[];
  /** How many fresh runs `achieved` comes from. */
  readonly runs: number;
  readonly cutShort: boolean;
}
