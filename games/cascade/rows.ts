import { openStream } from "../engine/deal";
import { BONUS, type Face, TYPES } from "./faces";
import { endGame, isSolo, levelOf, type State, type Step, unchanged, withEvent } from "./state";

/** As docs/fairness.md gives it. A stream for each row, so that a seed gives the same cards however they are played. */
function drawRow(state: State): Face[] {
  const { dealKey, rules, level, rowsDrawn } = state;
  const stream = openStream(dealKey, `${isSolo(state) ? `level/${level}` : "versus"}/row/${rowsDrawn}`);
  const { types } = isSolo(state) ? levelOf(state) : rules;
  return state.columns.map(() =>
    stream.below(100) < rules.bonusPercent ? BONUS : (TYPES[stream.below(types)] as Face),
  );
}

export function addRow(state: State): State {
  const [fixed, ...upcoming] = state.upcoming;
  const row = fixed ?? drawRow(state);
  return {
    ...state,
    columns: state.columns.map((cards, column) => [...cards, row[column] as Face]),
    upcoming,
    rowsDrawn: state.rowsDrawn + (fixed ? 0 : 1),
  };
}

export function dropRow(state: State): Step {
  const { rules, columns } = state;
  if (columns.some((cards) => cards.length >= rules.height)) return endGame(state, "overflow");
  const rowMs = Math.max(rules.minRowMs, Math.floor((state.rowMs * (100 - levelOf(state).speedUpPercent)) / 100));
  return withEvent(addRow(state), { rowMs, rowInMs: rowMs }, { type: "rowFell" });
}

export const refill = (state: State): Step =>
  state.columns.flat().length < state.columns.length ? dropRow(state) : unchanged(state);
