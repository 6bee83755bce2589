import { endReveal } from "./reveal";
import { dropRow } from "./rows";
import { isSolo, type State, type Step } from "./state";

/** At most one timer runs: the reveal's, or else a solo run's row timer. */
function runningTimer(state: State): "revealInMs" | "rowInMs" | null {
  if (state.phase === "reveal") return "revealInMs";
  return state.phase === "chain" && isSolo(state) ? "rowInMs" : null;
}

export function nextDeadline(state: State): number | null {
  const timer = runningTimer(state);
  return timer && state.clock + state[timer];
}

function runTo(state: State, clock: number): State {
  const timer = runningTimer(state);
  return { ...state, clock, ...(timer && { [timer]: state[timer] - (clock - state.clock) }) };
}

/** What is due at the very moment `at` happens first. Time never runs back. */
export function advance(before: State, at: number): Step {
  let state = before;
  const events: Step["events"][number][] = [];
  for (let due = nextDeadline(state); due !== null && due <= at; due = nextDeadline(state)) {
    const step = (state.phase === "reveal" ? endReveal : dropRow)(runTo(state, due));
    state = step.state;
    events.push(...step.events);
  }
  return { state: at > state.clock && state.phase !== "over" ? runTo(state, at) : state, events };
}

export const idlePauseMs = (state: State): number | null =>
  isSolo(state) && runningTimer(state) ? state.rules.idlePauseMs : null;
