import { setTimeout as sleep } from "node:timers/promises";
import { message, type Text } from "@/messages/message";
import { Refusal } from "@/server/platform/errors";
import { createFairQueue } from "@/server/platform/fair-queue";
import { perSite } from "@/server/platform/per-site";
import type { Site } from "@/server/platform/site";
import { parseRules } from "@/server/rulesets/parse";
import { requireGame } from "@/server/rulesets/require-game";
import { hashRules } from "./hash-rules";
import { startProcess } from "./start-process";

/** Includes the wait in the queue, and is shorter than a page waits for an answer. */
const LONGEST_MS = 15_000;
/** Below the site's own. A lab run's is lower still, but somebody is waiting for this. */
const PRIORITY = 5;
/** On each instance. */
export const ENDING_CHECKS = { waitingByAccount: 4, waiting: 40, remembered: 500 } as const;

const checks = perSite(() => ({ queue: createFairQueue(1), known: new Map<string, Text | null>() }));

/** Undefined if time runs out first. */
async function runTrials(game: string, rules: unknown, giveUpAt: number): Promise<Text | null | undefined> {
  const leftMs = giveUpAt - performance.now();
  if (leftMs <= 0) return undefined;
  const child = startProcess({ task: { type: "ending", game, rules }, seed: "" }, PRIORITY);
  const result = await Promise.race([child.result, sleep(leftMs, undefined, { ref: false })]).finally(child.stop);
  return result?.type === "ending" ? result.warning : undefined;
}

/**
 * Warns of rules under which trial games do not end. Null if they do, or if time runs out first. An editor asks after
 * every change, so this cannot wait behind the lab's runs: it has one process of its own, at which accounts take turns.
 */
export async function findEndingWarning(
  site: Site,
  callerId: string,
  input: { game: string; rules?: unknown },
): Promise<Text | null> {
  const game = requireGame(input.game);
  const rules = parseRules(game, input.rules);
  const { queue, known } = checks(site);
  const key = hashRules(game, rules);
  if (known.has(key)) return known.get(key) ?? null;
  if (queue.lengthFor(callerId) >= ENDING_CHECKS.waitingByAccount || queue.length() >= ENDING_CHECKS.waiting) {
    throw new Refusal("TOO_MANY_REQUESTS", message("lab:error.full"));
  }
  const giveUpAt = performance.now() + LONGEST_MS;
  const warning = await queue.run(callerId, () => runTrials(game.id, rules, giveUpAt));
  if (known.size >= ENDING_CHECKS.remembered) known.clear();
  if (warning !== undefined) known.set(key, warning);
  return warning ?? null;
}
