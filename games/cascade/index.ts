import { type Game, leaders, type Outcome } from "../engine/game";
import { apply } from "./apply";
import { createBot } from "./bot/create-bot";
import { levels } from "./bot/levels";
import { botPaceMs } from "./bot/skills";
import { advance, idlePauseMs, nextDeadline } from "./clock";
import { moveSchema } from "./move-schema";
import { pointSources } from "./point-sources";
import { review } from "./review";
import { relax, rulesets } from "./rulesets";
import { scenario } from "./scenario";
import { setUp } from "./set-up";
import { MAX_SEATS, type Rules, rulesSchema } from "./settings";
import { isSolo, type State } from "./state";
import { tutorial } from "./tutorial";
import type { Event, Move, View } from "./types";
import { legalMoves, pastView, view } from "./view";

function outcome(state: State): Outcome | null {
  const { endCause: cause, scores } = state;
  return cause && { cause, winners: isSolo(state) && cause === "overflow" ? [] : leaders(scores) };
}

export const cascade: Game<Rules, State, Move, Event, View> = {
  id: "cascade",
  title: "Cascade",
  engineVersion: 1,
  rulesSchema,
  rulesets,
  moveSchema,
  seatRange: () => ({ min: 1, max: MAX_SEATS }),
  hasEvenSeats: () => true,
  setUp,
  apply,
  legalMoves,
  view,
  pastView,
  turn: (state) => (state.phase === "over" ? null : state.turn),
  turnsPlayed: (state) => state.turnsPlayed,
  scores: (state) => state.scores,
  outcome,
  halt: (state) => ({ ...state, phase: "over", chain: [], picks: [] }),
  clock: { nextDeadline, advance, idlePauseMs },
  createBot,
  botPaceMs,
  featuredMoves: (rules) => (rules.bonusMode === "select" ? ["flip", "select"] : ["flip"]),
  pointSources,
  levels,
  relax,
  review,
  tutorial,
  scenario,
};
