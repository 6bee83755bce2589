import { type Message, message } from "@/messages/message";
import type { Strength } from "../bots/strengths";
import type { Game } from "../engine/game";
import { stepBotMatch } from "./bot-match";
import { MOST_MOVES_PER_GAME } from "./bounds";
import { UNFINISHED } from "./facts";
import { asPart, type Job } from "./job";

/** Weak bots may never score enough to end a match, and strong ones may never be overrun. */
const TRIED: readonly Strength[] = ["perfect", "sharp", "novice"];

/** A warning if bots fail to finish one of a few trial matches, alone where the game allows it and in twos. */
export function* checkEnding(game: Game, rules: unknown): Job<Message | null> {
  const { min, max } = game.seatRange(rules);
  const seatCounts = new Set([Math.min(Math.max(2, min), max), min]);
  const trials = [...seatCounts].flatMap((seats) => TRIED.map((strength) => Array<Strength>(seats).fill(strength)));
  for (const [index, strengths] of trials.entries()) {
    const match = stepBotMatch(game, { rules, strengths, seed: "ending" });
    const { facts } = yield* asPart(match, index / trials.length, (index + 1) / trials.length);
    if (facts.cause === UNFINISHED) {
      return message("lab:warning.neverEnds", { seats: strengths.length, moves: MOST_MOVES_PER_GAME });
    }
  }
  return null;
}
