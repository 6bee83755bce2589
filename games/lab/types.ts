import type { Strength } from "../bots/strengths";
import type { Measure } from "./measure-units";

// The lab makes reports whose `Words` are `Text`. `translateReport` turns them into strings for a reader.

/** All that the lab needs to know of one match. */
export interface MatchFacts {
  readonly seats: number;
  /** `unfinished` for a match that was cut short. Its winners are then the leaders. */
  readonly cause: string;
  readonly winners: readonly number[];
  readonly scores: readonly number[];
  readonly turns: number;
  /** How often each type of move was made. The clock's waits and departures are not moves. */
  readonly moves: Readonly<Record<string, number>>;
  /** The points of all seats together, by source. Absent for a game that names no sources. */
  readonly points?: Readonly<Record<string, number>>;
  readonly leadChanges: number;
  /** How often the turn passed to another seat. */
  readonly handOvers: number;
  /** Null unless it is a solo run of a game with levels. */
  readonly levelsCleared: number | null;
}

export interface Point {
  readonly value: number;
  /** The 95% confidence interval, where there is one. */
  readonly low?: number;
  readonly high?: number;
}

export type Estimate = Required<Point>;

/** A `share` is from 0 to 1. */
export type Unit = "share" | "perGame";

export type Measures = Readonly<Partial<Record<Measure, Estimate>>>;

/** How often each whole number occurs, the lowest first. */
export type Tally = readonly (readonly [value: number, count: number])[];

export interface Series<Words = string> {
  readonly label: Words;
  /** One for each of the chart's categories; null where it does not apply. */
  readonly points: readonly (Point | null)[];
  /** Which of several reports it is of, so that it looks the same in a chart that the others lack. */
  readonly column?: number;
}

/** A bar chart, and equally a table with a row for each category and a column for each series. */
export interface Chart<Words = string> {
  readonly id:
    | "wins"
    | "length"
    | "scores"
    | "endings"
    | "moves"
    | "actions"
    | "points"
    | "leadChanges"
    | "levels"
    | "strengths"
    | "levelsByStrength";
  readonly title: Words;
  /** A sentence that says what is measured. */
  readonly description: Words;
  readonly categoryLabel: Words;
  readonly unit: Unit;
  readonly categories: readonly Words[];
  readonly series: readonly Series<Words>[];
  /** The value of an even contest, to draw as a line. */
  readonly fair?: number;
  /** What a histogram was made from, so that it can be drawn again on bins that it shares with another. */
  readonly tally?: Tally;
}

export interface Warning<Words = string> {
  readonly kind: "seat" | "stalemate" | "unusedMove" | "seldomUsed" | "memory" | "level" | "cutShort";
  readonly text: Words;
}

export interface Report<Words = string> {
  readonly game: string;
  readonly seats: number;
  /** How many matches the figures come from. */
  readonly games: number;
  /** Each seat's part of the wins. They sum to 1 unless there are no matches. */
  readonly winsBySeat: readonly number[];
  readonly meanTurns: number;
  readonly meanScore: number;
  readonly meanLeadChanges: number;
  readonly meanHandOvers: number;
  /** The share of all turns in which an action was used. Absent for a game without actions, as is the next. */
  readonly actionShare?: number;
  /** How often each action that is in play is used in a game, by its name. */
  readonly actionsPerGame?: Readonly<Record<string, number>>;
  readonly measures: Measures;
  /** How many matches ended in each way. */
  readonly endCauses: Readonly<Record<string, number>>;
  readonly charts: readonly Chart<Words>[];
  readonly warnings: readonly Warning<Words>[];
}

export interface SimulationReport<Words = string> extends Report<Words> {
  readonly seed: string;
  readonly strength: Strength;
  readonly gamesAsked: number;
  /** The work done, comparisons of strengths included. */
  readonly movesPlayed: number;
  /** Whether a bound on work stopped a game or left some unplayed. A warning then says how. */
  readonly cutShort: boolean;
}

/** Several reports, with a column of figures and a series in each chart for each of them. */
export interface SideBySide {
  readonly columns: readonly (Pick<Report, "games" | "measures" | "warnings"> & { readonly name: string })[];
  readonly charts: readonly Chart[];
}
