import type { Face } from "./faces";
import type { Columns } from "./places";
import { addRow } from "./rows";
import { MAX_SEATS, type Rules } from "./settings";
import { levelOf, type State } from "./state";

export interface Position {
  readonly columns: Columns<Face>;
  readonly upcoming: Columns<Face>;
  readonly players: number;
}

export function startFrom(rules: Rules, { columns, upcoming, players }: Position, dealKey: string): State {
  const { rowMs } = levelOf({ rules, level: rules.startLevel });
  return {
    rules,
    dealKey,
    columns,
    upcoming,
    rowsDrawn: 0,
    phase: "chain",
    chain: [],
    picks: [],
    scores: Array<number>(players).fill(0),
    turn: 0,
    turnsPlayed: 0,
    level: rules.startLevel,
    levelPoints: 0,
    clock: 0,
    rowInMs: rowMs,
    revealInMs: 0,
    rowMs,
    endCause: null,
  };
}

/** A fresh grid, and a fresh timer. */
export function dealLevel(before: State, level: number): State {
  const { rules } = before;
  const { rowMs } = levelOf({ rules, level });
  const columns = Array.from({ length: rules.columns }, () => []);
  let state: State = { ...before, level, columns, rowsDrawn: 0, levelPoints: 0, rowMs, rowInMs: rowMs, phase: "chain" };
  for (let row = 0; row < rules.startRows; row++) state = addRow(state);
  return state;
}

export function setUp(rules: Rules, players: number, dealKey: string): State {
  if (!Number.isInteger(players) || players < 1 || players > MAX_SEATS) {
    throw new RangeError(`Cascade is for 1 to ${MAX_SEATS} players, not ${players}.`);
  }
  return dealLevel(startFrom(rules, { columns: [], upcoming: [], players }, dealKey), rules.startLevel);
}
