import { secretEvent, type WithFaces } from "../engine/events";
import type { Seat, Step as StepOf } from "../engine/game";
import type { Face } from "./faces";
import type { Columns, Place } from "./places";
import type { Level, Rules } from "./settings";
import type { EndCause, Event, Phase } from "./types";

export interface State {
  readonly rules: Rules;
  readonly dealKey: string;
  readonly columns: Columns<Face>;
  /** Rows that a scenario has fixed. They fall before any is drawn. */
  readonly upcoming: Columns<Face>;
  /** How many rows this level has drawn, which names the next one's stream. */
  readonly rowsDrawn: number;
  readonly phase: Phase;
  readonly chain: readonly Place[];
  readonly picks: readonly Place[];
  readonly scores: readonly number[];
  readonly turn: Seat;
  readonly turnsPlayed: number;
  /** From 1. */
  readonly level: number;
  readonly levelPoints: number;
  /** The time that the state has been run to. The two timers count down from it. */
  readonly clock: number;
  readonly rowInMs: number;
  readonly revealInMs: number;
  /** The current interval between rows. */
  readonly rowMs: number;
  readonly endCause: EndCause | null;
}

export type Step = StepOf<State, Event>;

export const withFaces: WithFaces<Event> = secretEvent;

export const isSolo = ({ scores }: State): boolean => scores.length === 1;

export const levelOf = ({ rules, level }: Pick<State, "rules" | "level">): Level => rules.levels[level - 1] as Level;

/** Does each of `parts` to the state that the one before it left, until the level or the game ends. */
export function inOrder(start: Step, ...parts: readonly ((state: State) => Step)[]): Step {
  return parts.reduce((step, part) => {
    if (step.state.phase === "over" || step.state.phase === "levelCleared") return step;
    const next = part(step.state);
    return { state: next.state, events: [...step.events, ...next.events] };
  }, start);
}

export const unchanged = (state: State): Step => ({ state, events: [] });

type Bare<Each> = Each extends Event ? Omit<Each, "seat"> : never;

/** Makes the changes, with an event that everybody sees and that names the mover's seat. */
export const withEvent = (state: State, changes: Partial<State>, event: Bare<Event>): Step => ({
  state: { ...state, ...changes },
  events: [{ plain: { ...event, seat: state.turn } }],
});

export const endGame = (state: State, cause: EndCause): Step =>
  withEvent(state, { phase: "over", endCause: cause, chain: [] }, { type: "gameEnded", cause });
