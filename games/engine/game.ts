import type { z } from "zod";
import type { Message } from "@/messages/message";
import type { Strength } from "../bots/strengths";

/** A place at the table, counted from 0. Seat 0 moves first. */
export type Seat = number;

/** Who is looking: a seat, or null for a spectator. */
export type Viewer = Seat | null;

/** Something that happened, in the forms in which it may leave the server. */
export interface GameEvent<Form> {
  /** Holds no face. Everybody may see it at any time. */
  readonly plain: Form;
  /** The same event with its faces, and who was shown them. With no seats, it opens only at the end. */
  readonly secret?: { readonly form: Form; readonly shownTo: "everybody" | readonly Seat[] };
}

export interface Step<State, Form> {
  readonly state: State;
  readonly events: readonly GameEvent<Form>[];
}

export type Applied<State, Form> = ({ readonly ok: true } & Step<State, Form>) | Illegal;

export interface Illegal {
  readonly ok: false;
  /** For the mover. It depends on nothing that is hidden from them. */
  readonly reason: Message;
}

export const illegal = (reason: Message): Illegal => ({ ok: false, reason });

export interface Outcome {
  readonly cause: string;
  readonly winners: readonly Seat[];
}

export interface ShippedRuleset<Rules> {
  readonly name: string;
  readonly description: Message;
  readonly rules: Rules;
}

/** What every game's moves and events have in common. */
export interface Typed {
  readonly type: string;
}

/** For a game in which time itself changes the state. Times are milliseconds since the start of the match. */
export interface Clock<State, Form> {
  /** When time next changes something; null while it stands still. */
  nextDeadline(state: State): number | null;
  /** One long advance gives the same as many short ones. */
  advance(state: State, at: number): Step<State, Form>;
  /** How long the player may give no sign of life before the site makes the move `pause`; null for never. */
  idlePauseMs(state: State): number | null;
}

export interface BotSetUp<Rules> {
  readonly rules: Rules;
  readonly seat: Seat;
  readonly seats: number;
  readonly strength: Strength;
  readonly seed: string;
}

/** What it knows follows from its seed and what it has observed, and from nothing else. */
export interface Bot<Move = Typed, Form = Typed, View = unknown> {
  /** One log entry's events as its seat was shown them, and that seat's view after them. Skips unknown types. */
  observe(events: readonly Form[], look: () => View): void;
  /** A legal move, if its seat is to move. Changes nothing in the bot. */
  choose(view: View): Move;
}

/** For a game whose solo runs are a series of levels, each dealt afresh and cleared by making its target in points. */
export interface Levels<Rules, State> {
  targets(rules: Rules): readonly number[];
  /** Brings each target within the schema's bounds. */
  withTargets(rules: Rules, targets: readonly number[]): Rules;
  /** Rules whose only level is this one, counted from 1. */
  alone(rules: Rules, level: number): Rules;
  /** Rules whose solo runs begin at this level. */
  startingAt(rules: Rules, level: number): Rules;
  cleared(state: State): number;
  /** The level that a run is in, or ended in. */
  reached(state: State): number;
}

/** Where points come from, for the lab. What the two functions give adds up to the scores of all seats. */
export interface PointSources<Rules, State, Form> {
  /** Each source that these rules bring into play, by its id. */
  names(rules: Rules): Readonly<Record<string, Message>>;
  inStep?(events: readonly GameEvent<Form>[]): readonly (readonly [source: string, points: number])[];
  /** For points that are counted from the last state. */
  atEnd?(state: State): Readonly<Record<string, number>>;
}

/** A moment at which memory, or luck, made a match; or at which a known one was missed. */
export interface Recollection {
  readonly seat: Seat;
  readonly kind: "memory" | "luck" | "missed";
  /** Turns since the player was shown the tile. A miss has one for each way that was known, the least first. */
  readonly ages: readonly number[];
  /** The tiles remembered or forgotten, as places in the grid, row by row from the top left. */
  readonly spots: readonly number[];
  /** For a match from memory: the face that was remembered. */
  readonly face?: string;
}

export interface Reviewer<Rules, State, Form> {
  grid(rules: Rules): { readonly columns: number; readonly rows: number };
  /** For a game that scores by chains: those that an event's plain form tells of. */
  chainsIn?(event: Form): { readonly seat: Seat; readonly length: number; readonly points: number }[];
  /** Call `note` with each step of one match, in order. */
  follow(start: State): { note(before: State, step: Step<State, Form>): Recollection[] };
}

/** A short match against a coach, from a scenario's position. The learner has seat 0. */
export interface Tutorial<Move> {
  readonly rules: unknown;
  readonly position: unknown;
  /** Every move of the match. Advice stands until the next. */
  readonly steps: readonly { readonly move: Move; readonly advice?: Message }[];
  readonly farewell: Message;
}

/**
 * All that the site knows of a game. Every function is pure, and rules, state, moves, events and views are plain JSON
 * whose meaning does not depend on the order of keys.
 */
export interface Game<
  Rules = unknown,
  State = unknown,
  Move extends Typed = Typed,
  Form extends Typed = Typed,
  View = unknown,
> {
  readonly id: string;
  readonly title: string;
  /** Raised whenever the same seed and moves would give another result. The old engine joins `earlierEngines`. */
  readonly engineVersion: number;
  /**
   * Reads changes to Classic into a whole set of rules. It names unknown settings and refuses unplayable ones.
   * Each setting has a `SettingWording` as its `meta`. One that is added later defaults to the behaviour before it.
   */
  readonly rulesSchema: z.ZodType<Rules>;
  /** The first is the default. */
  readonly rulesets: readonly ShippedRuleset<Rules>[];
  /** Gives one spelling for each move, so that comparing finds a repeated move. */
  readonly moveSchema: z.ZodType<Move>;
  /** Each player holds something secret, so people who share one device need a cover between their turns. */
  readonly hasHands?: boolean;

  seatRange(rules: Rules): { readonly min: number; readonly max: number };
  /** Whether every seat gets as many turns, so that moving first is no edge. */
  hasEvenSeats?(rules: Rules): boolean;
  /** `dealKey` comes from `makeDealKey`; all chance in the match is drawn from its streams. */
  setUp(rules: Rules, seats: number, dealKey: string): State;
  /** Adds the fields that a state from an earlier release lacks. A state's `rules` have been filled in already. */
  fillState?(stored: State): State;
  /** `at` is milliseconds since the start of the match. */
  apply(state: State, seat: Seat, move: Move, at: number): Applied<State, Form>;
  legalMoves(state: State, seat: Seat): readonly Move[];
  /** The only way out for state. Once the game is over it shows everything. */
  view(state: State, viewer: Viewer): View;
  /** For a state that has passed: the viewer's own things, but no choices, and no face that lay up for a while only. */
  pastView(state: State, viewer: Viewer): View;
  /** Who is to move; null once the game is over. */
  turn(state: State): Seat | null;
  turnsPlayed(state: State): number;
  /** The scores that everybody may know: running ones during play, final ones after it. */
  scores(state: State): readonly number[];
  outcome(state: State): Outcome | null;
  /** Ends the game where it stands, as when a player leaves. The site then names the cause and the winners. */
  halt(state: State): State;
  readonly clock?: Clock<State, Form>;

  createBot(setUp: BotSetUp<Rules>): Bot<Move, Form, View>;
  /** How long a bot takes over its next move, in a game where time counts. */
  botPaceMs?(state: State, strength: Strength): number;
  /** The move types that these rules are meant to bring into play. The lab warns of one that is never made. */
  featuredMoves(rules: Rules): readonly string[];
  /** For a game with actions, of which a turn holds one at most: the move type of each that is in play, by its name. */
  actions?(rules: Rules): Readonly<Record<string, string>>;
  /** An action's name for a reader. Without this, it is shown as it is spelled. */
  actionLabel?(name: string): Message;
  readonly pointSources?: PointSources<Rules, State, Form>;
  readonly levels?: Levels<Rules, State>;
  /** The same rules with far more time, for a game that is played against the clock. */
  relax?(rules: Rules): Rules;
  readonly tutorial: Tutorial<Move>;
  readonly review: Reviewer<Rules, State, Form>;

  readonly scenario: {
    /** Like the game's own, without the checks on the deal: a scenario brings its position. */
    readonly rulesSchema: z.ZodType<Rules>;
    /** Throws a ZodError for a position that cannot be read. */
    start(rules: Rules, position: unknown, dealKey: string): State;
    /** A freshly dealt state as a scenario's position. */
    opening(state: State): unknown;
    /** The position, and the scores as if the game ended now. */
    report(state: State): { readonly position: unknown; readonly scores: readonly number[] };
  };
}

/** The seats with the highest score. */
export function leaders(scores: readonly number[]): Seat[] {
  const best = Math.max(...scores);
  return scores.flatMap((score, seat) => (score === best ? [seat] : []));
}
