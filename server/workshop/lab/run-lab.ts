import { availableParallelism, constants } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { readRules } from "@/games/engine/stored";
import { labVersion } from "@/games/lab";
import { message } from "@/messages/message";
import { asJson } from "@/server/platform/db/json";
import { JobTimedOut } from "@/server/platform/jobs/failures";
import { defineJob, type RunningJob } from "@/server/platform/jobs/kind";
import type { Site } from "@/server/platform/site";
import { DAY, HOUR, MINUTE, SECOND } from "@/server/platform/time";
import { requireGame } from "@/server/rulesets/require-game";
import { takeRun } from "./queue";
import { LAB_QUOTAS } from "./quotas";
import { loadRealFacts } from "./real-matches";
import { startProcess } from "./start-process";
import { type LabAnswer, type LabOrder, type LabTask, labTask } from "./task";

const CHECK_EVERY_MS = 500;

export const labKind = defineJob({
  name: "lab",
  schema: z.object({}),
  // One core is left to play.
  concurrency: availableParallelism() > 2 ? 2 : 1,
  timeLimitMs: 6 * HOUR,
  retries: { firstWaitMs: SECOND, longestWaitMs: 2 * MINUTE, giveUpAfterMs: DAY },
});

/** Real matches are replayed in the site's own process, so only an admin's run gets them. */
async function loadCurrent(site: Site, task: LabTask, isAdmin: boolean): Promise<LabOrder["current"]> {
  if (task.type !== "simulate" || !task.currentId) return undefined;
  const row = await site.db.ruleset.findUnique({ where: { id: task.currentId } });
  if (!row) return undefined;
  const game = requireGame(task.game);
  const rules = readRules(game, row.rules);
  const { min, max } = game.seatRange(rules);
  if (task.seats < min || task.seats > max) return undefined;
  return { rules, facts: isAdmin ? await loadRealFacts(site, row.id, task.seats) : [] };
}

/** Progress and cancelling go through the run's row, so any instance can serve its page. */
export async function runLab(site: Site, { id: jobId, signal }: RunningJob<object>): Promise<void> {
  const id = await takeRun(site, jobId);
  if (id === null) return;
  const where = { id, status: "running" } as const;
  const run = await site.db.labRun.findFirst({ where, include: { owner: true } });
  if (!run) return;
  // Runs had no owner while only admins could start them.
  const isAdmin = run.owner?.isAdmin ?? true;
  const stored = labTask.parse(run.task);
  const game = requireGame(stored.game);
  const task = { ...stored, rules: readRules(game, stored.rules) };
  const order = { task, seed: id, current: await loadCurrent(site, task, isAdmin) };
  const endsAt = isAdmin ? Infinity : site.now().getTime() + LAB_QUOTAS.minutes * MINUTE;

  const child = startProcess(order, constants.priority.PRIORITY_LOW);
  try {
    let result: LabAnswer | undefined;
    while (!result) {
      const { count } = await site.db.labRun.updateMany({ where, data: { progress: child.progress() } });
      if (count === 0) return;
      result = await Promise.race([child.result, sleep(CHECK_EVERY_MS, undefined)]);
      if (signal.reason instanceof JobTimedOut || site.now().getTime() > endsAt) {
        result ??= { type: "error", message: message("lab:error.tooLong") };
      } else signal.throwIfAborted();
    }
    const status = result.type === "error" ? "failed" : "done";
    const data = { status, progress: 1, result: asJson(result), labVersion: labVersion(game) } as const;
    await site.db.labRun.updateMany({ where, data });
  } finally {
    child.stop();
  }
}
