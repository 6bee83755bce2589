import { message } from "@/messages/message";
import type { PointSources } from "../engine/game";
import type { Rules } from "./settings";
import type { State } from "./state";
import type { Event } from "./types";

/** Chains of this many cards or more count together. */
const LONG_CHAIN = 5;

export const pointSources: PointSources<Rules, State, Event> = {
  names: (rules) => ({
    chain2: message("lab:source.chain", { cards: 2 }),
    chain3: message("lab:source.chain", { cards: 3 }),
    chain4: message("lab:source.chain", { cards: 4 }),
    chain5: message("lab:source.longChain", { cards: LONG_CHAIN }),
    ...(rules.bonusMode === "select" && { reveal: message("lab:source.reveal") }),
  }),
  inStep(events) {
    const isReveal = events.some(({ plain }) => plain.type === "revealEnded");
    return events
      .flatMap(({ plain }) => (plain.type === "scored" ? plain.sets : []))
      .map(({ cards, points }) => [isReveal ? "reveal" : `chain${Math.min(cards.length, LONG_CHAIN)}`, points]);
  },
};
