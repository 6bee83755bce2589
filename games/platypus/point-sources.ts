import { message } from "@/messages/message";
import type { PointSources } from "../engine/game";
import { countPile } from "./count-pile";
import { finalBreakdowns } from "./scoring";
import type { Rules } from "./settings";
import type { State } from "./state";
import type { Event, ScoreBreakdown } from "./types";

const add = (counts: readonly ScoreBreakdown[], part: "pointsFromPairs" | "pointsFromTrios" | "total"): number =>
  counts.reduce((sum, count) => sum + count[part], 0);

export const pointSources: PointSources<Rules, State, Event> = {
  names: (rules) => ({
    pairs: message("lab:source.pairs"),
    trios: message("lab:source.trios"),
    ...(rules.handsScore && { hands: message("lab:source.hands") }),
  }),
  atEnd(state) {
    const piles = state.piles.map((pile) => countPile(pile, state.rules));
    return {
      pairs: add(piles, "pointsFromPairs"),
      trios: add(piles, "pointsFromTrios"),
      hands: state.over ? add(finalBreakdowns(state), "total") - add(piles, "total") : 0,
    };
  },
};
