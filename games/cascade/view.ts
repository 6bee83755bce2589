import type { Seat, Viewer } from "../engine/game";
import { nextDeadline } from "./clock";
import { includesPlace, placesOf } from "./places";
import { chainPoints } from "./points";
import { whyNot } from "./refusals";
import { setsOf } from "./scoring";
import { isSolo, levelOf, type State } from "./state";
import type { Move, View } from "./types";

const WITHOUT_A_CARD = ["stop", "pause", "resume", "nextLevel"] as const;

function choicesFor(state: State, viewer: Viewer): View["choices"] {
  if (state.phase === "over" || viewer !== state.turn) return null;
  const places = placesOf(state.columns);
  return {
    flip: places.filter((place) => !whyNot(state, { type: "flip", ...place })),
    select: state.phase === "reveal" ? places.filter((place) => !whyNot(state, { type: "select", ...place })) : [],
    other: WITHOUT_A_CARD.filter((type) => !whyNot(state, { type })),
  };
}

export function legalMoves(state: State, seat: Seat): Move[] {
  const { flip = [], select = [], other = [] } = choicesFor(state, seat) ?? {};
  return [
    ...flip.map((place): Move => ({ type: "flip", ...place })),
    ...select.map((place): Move => ({ type: "select", ...place })),
    ...other.map((type): Move => ({ type })),
  ];
}

function worthOf(lengths: readonly number[], { rules }: State): View["worth"] {
  const total = (sets: readonly number[]): number => sets.reduce((sum, length) => sum + chainPoints(length, rules), 0);
  return { now: total(lengths), next: total([...lengths.slice(0, -1), (lengths.at(-1) ?? 0) + 1]) };
}

/** Names each thing that it shows, so a new field of the state stays secret until it is added here. */
function makeView(state: State, viewer: Viewer, isPresent: boolean): View {
  const { phase, rules, level, levelPoints, rowMs, rowInMs } = state;
  const showsGrid = phase !== "paused" && phase !== "levelCleared";
  const seesReveal = isPresent && phase === "reveal" && viewer === state.turn;
  const chain = showsGrid ? state.chain : [];
  const picks = seesReveal ? state.picks : [];
  const isUp = (column: number, row: number): boolean =>
    isPresent && (phase === "over" || seesReveal || includesPlace(chain, { column, row }));
  const solo = isSolo(state);
  return {
    phase,
    columns: showsGrid
      ? state.columns.map((cards, column) => cards.map((face, row) => (isUp(column, row) ? face : null)))
      : null,
    chain,
    picks,
    worth: worthOf(seesReveal ? setsOf(state.columns, picks).map(({ length }) => length) : [chain.length], state),
    choices: isPresent ? choicesFor(state, viewer) : null,
    revealEndsAt: phase === "reveal" ? nextDeadline(state) : null,
    target: solo ? levelOf(state).target : rules.target,
    solo: solo ? { level, levelPoints, rowMs, rowInMs, rowAt: phase === "chain" ? nextDeadline(state) : null } : null,
    versus: solo
      ? null
      : { turnsToRow: rules.rowEveryTurns - (state.turnsPlayed % rules.rowEveryTurns), scores: state.scores },
    endCause: state.endCause,
  };
}

export const view = (state: State, viewer: Viewer): View => makeView(state, viewer, true);
export const pastView = (state: State, viewer: Viewer): View => makeView(state, viewer, false);
