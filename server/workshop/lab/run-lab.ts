import { fork } from "node:child_process";
import { constants, setPriority } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { readRules } from "@/games/engine/stored";
import { message, type Text } from "@/messages/message";
import { readEntries, setUpOf } from "@/server/matches/store/read-log";
import { readRow, selectMatches } from "@/server/matches/store/stored-match";
import { asJson } from "@/server/platform/db/json";
import { JobTimedOut } from "@/server/platform/jobs/failures";
import { defineJob, type RunningJob } from "@/server/platform/jobs/kind";
import { packageRoot } from "@/server/platform/paths";
import type { Site } from "@/server/platform/site";
import { DAY, HOUR, MINUTE, SECOND } from "@/server/platform/time";
import { getRuleset } from "@/server/rulesets/list-rulesets";
import { requireGame } from "@/server/rulesets/require-game";
import { type LabMessage, type LabOrder, type LabResult, type LabTask, labTask } from "./task";

const REAL_MATCHES = 500;
const CHECK_EVERY_MS = 250;

/** The job has the id of its run, whose row holds the task. */
export const labKind = defineJob({
  name: "lab",
  schema: z.object({}),
  concurrency: 2,
  timeLimitMs: 6 * HOUR,
  retries: { firstWaitMs: SECOND, longestWaitMs: 2 * MINUTE, giveUpAfterMs: DAY },
});

/** The current version, with its latest matches that people played to the end. */
async function loadCurrent({ db }: Site, task: LabTask): Promise<LabOrder["current"]> {
  if (task.type !== "simulate" || !task.currentId) return null;
  const { id: rulesetId, rules, seats } = await getRuleset(db, task.currentId);
  if (task.seats < seats.min || task.seats > seats.max) return null;
  const found = await db.match.findMany({
    where: {
      rulesetId,
      status: "finished",
      seatCount: task.seats,
      brokenAt: null,
      departures: { equals: [] },
      seats: { every: { bot: null } },
    },
    select: { id: true },
    orderBy: { createdAt: "desc" },
    take: REAL_MATCHES,
  });
  const matches = [];
  for (const match of (
    await selectMatches(
      db,
      found.map(({ id }) => id),
    )
  ).map(readRow)) {
    matches.push({ setUp: setUpOf(match), entries: await readEntries(db, match) });
  }
  return { rules: readRules(requireGame(task.game), rules), matches };
}

function startProcess(): ReturnType<typeof fork> {
  const child = import.meta.filename.endsWith(".ts")
    ? fork(path.join(import.meta.dirname, "lab-process.ts"), { cwd: packageRoot, execArgv: ["--import", "tsx"] })
    : fork(path.join(packageRoot, "dist", "lab-process.js"), { execArgv: [] });
  if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  return child;
}

/** Progress and cancelling go through the run's row, so any instance can serve the admin's page. */
export async function runLab(site: Site, { id, signal }: RunningJob<object>): Promise<void> {
  const where = { id, status: "running" } as const;
  const run = await site.db.labRun.findFirst({ where });
  if (!run) return;
  const task = labTask.parse(run.task);
  const order: LabOrder = { task, seed: id, current: await loadCurrent(site, task) };

  const latest: { progress: number; result?: LabResult<Text> } = { progress: 0 };
  const stopped = (): void => {
    latest.result ??= { type: "error", message: message("lab:error.stopped") };
  };
  const child = startProcess().on("error", stopped).on("close", stopped);
  child.on("message", (update: LabMessage) => Object.assign(latest, update)).send(order);
  try {
    while (!latest.result) {
      await sleep(CHECK_EVERY_MS);
      if (signal.reason instanceof JobTimedOut) stopped();
      else signal.throwIfAborted();
      const { count } = await site.db.labRun.updateMany({ where, data: { progress: latest.progress } });
      if (count === 0) return;
    }
    const status = latest.result.type === "error" ? "failed" : "done";
    await site.db.labRun.updateMany({ where, data: { status, progress: 1, result: asJson(latest.result) } });
  } finally {
    child.kill();
  }
}
