import { fork } from "node:child_process";
import { constants, setPriority } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { readRules } from "@/games/engine/stored";
import { factsOfMatch, type MatchFacts } from "@/games/lab";
import { message, type Text } from "@/messages/message";
import { setUpOf, walkEntries } from "@/server/matches/store/read-log";
import { reloadMatch } from "@/server/matches/store/stored-match";
import { asJson } from "@/server/platform/db/json";
import { JobTimedOut } from "@/server/platform/jobs/failures";
import { defineJob, type RunningJob } from "@/server/platform/jobs/kind";
import { queueLongWork } from "@/server/platform/long-work";
import { packageRoot } from "@/server/platform/paths";
import type { Site } from "@/server/platform/site";
import { DAY, HOUR, MINUTE, SECOND } from "@/server/platform/time";
import { getRuleset } from "@/server/rulesets/list-rulesets";
import { requireGame } from "@/server/rulesets/require-game";
import { type LabMessage, type LabOrder, type LabResult, type LabTask, labTask } from "./task";

const REAL_MATCHES = 500;
const REAL_MOVES = 250_000;
const CHECK_EVERY_MS = 250;

/** The job has the id of its run, whose row holds the task. */
export const labKind = defineJob({
  name: "lab",
  schema: z.object({}),
  concurrency: 2,
  timeLimitMs: 6 * HOUR,
  retries: { firstWaitMs: SECOND, longestWaitMs: 2 * MINUTE, giveUpAfterMs: DAY },
});

/** The current version, with the facts of its latest matches that people played to the end. */
async function loadCurrent(site: Site, task: LabTask): Promise<LabOrder["current"]> {
  const { db } = site;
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
    select: { id: true, version: true },
    orderBy: { createdAt: "desc" },
    take: REAL_MATCHES,
  });
  const facts = [];
  let moves = 0;
  for (const { id, version } of found) {
    moves += version;
    if (moves > REAL_MOVES) break;
    const match = await reloadMatch(db, id);
    const work = (): Promise<MatchFacts> => factsOfMatch(match.game, setUpOf(match), walkEntries(db, match));
    facts.push(await queueLongWork(site, "lab", work));
  }
  return { rules: readRules(requireGame(task.game), rules), facts };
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
