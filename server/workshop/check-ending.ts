import { setImmediate } from "node:timers/promises";
import { checkEnding } from "@/games/lab";
import type { Message } from "@/messages/message";
import { parseRules } from "@/server/rulesets/parse";
import { requireGame } from "@/server/rulesets/require-game";

const SLICE_MS = 5;
/** Under the time for which a page waits for an answer. */
const LONGEST_MS = 15_000;

/** The trials run in short slices, so that moves go on between them. Null if they end, or if time runs out first. */
export async function findEndingWarning(input: { game: string; rules?: unknown }): Promise<Message | null> {
  const game = requireGame(input.game);
  const trials = checkEnding(game, parseRules(game, input.rules));
  const giveUpAt = performance.now() + LONGEST_MS;
  while (performance.now() < giveUpAt) {
    const pauseAt = performance.now() + SLICE_MS;
    while (performance.now() < pauseAt) {
      const step = trials.next();
      if (step.done) return step.value;
    }
    await setImmediate();
  }
  return null;
}
