import type { Game } from "../engine/game";
import { apply } from "./apply";
import { createBot } from "./bot/create-bot";
import { outcome } from "./ending";
import { legalMoves } from "./legal-moves";
import { moveSchema } from "./move-schema";
import { rulesSchema, seatRange } from "./playable";
import { pointSources } from "./point-sources";
import { positionOf, positionSchema } from "./position";
import { review } from "./review";
import { rulesets } from "./rulesets";
import { finalScores, publicScores } from "./scoring";
import { setUp } from "./set-up";
import { type Rules, settingsSchema } from "./settings";
import { type State, startFrom } from "./state";
import type { Word } from "./tiles";
import { tutorial } from "./tutorial";
import type { Event, Move, View } from "./types";
import { pastView, view } from "./view";
import { wordName } from "./word-name";

export const platypus: Game<Rules, State, Move, Event, View> = {
  id: "platypus",
  title: "Platypus",
  engineVersion: 1,
  rulesSchema,
  rulesets,
  moveSchema,
  hasHands: true,
  seatRange,
  hasEvenSeats: (rules) => rules.finishRound,
  setUp,
  apply,
  legalMoves,
  view,
  pastView,
  turn: (state) => (state.over ? null : state.turn),
  turnsPlayed: (state) => state.turnsPlayed,
  scores: publicScores,
  outcome,
  halt: (state) => ({ ...state, over: true, faceUp: [], endCause: null }),
  createBot,
  featuredMoves: (rules) => ["score", ...rules.words.map((word) => word.toLowerCase())],
  actions: (rules) => Object.fromEntries(rules.words.map((word) => [word, word.toLowerCase()])),
  actionLabel: (word) => wordName(word as Word),
  pointSources,
  review,
  tutorial,
  scenario: {
    rulesSchema: settingsSchema,
    start: (rules, position, dealKey) => startFrom(rules, positionSchema.parse(position), dealKey),
    opening: positionOf,
    report: (state) => ({ position: positionOf(state), scores: finalScores(state) }),
  },
};
