import { Prisma } from "../db/generated/client";
import { execute } from "../db/rows";
import { describeError } from "../log";
import type { Site } from "../site";
import { SECOND } from "../time";
import { CLAIM_MS, renewClaim } from "./claim";
import { JobTimedOut, planRetry, storableText } from "./failures";
import type { ClaimedJob, JobHandler, JobKind } from "./kind";

/** How long the worker waits for one of its own queries. A silent connection then costs it no more than this. */
export const QUERY_PATIENCE: number = 10 * SECOND;

/** Rejects at the time limit even if `work` ignores its signal. */
export async function withTimeLimit<Result>(
  limitMs: number,
  work: (signal: AbortSignal) => Promise<Result>,
  controller = new AbortController(),
): Promise<Result> {
  const { signal } = controller;
  const timer = setTimeout(() => controller.abort(new JobTimedOut(`No end after ${limitMs / SECOND} s.`)), limitMs);
  const aborted = new Promise<never>((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  try {
    return await Promise.race([aborted, work(signal)]);
  } finally {
    clearTimeout(timer);
  }
}

async function putBack(site: Site, kind: JobKind, job: ClaimedJob, error: unknown): Promise<void> {
  const { id, claim, attempts } = job;
  const retry = planRetry(kind.retries, job, error, site.now());
  const { type, message = type } = describeError(error);
  const lastError = storableText(message);
  const outcome = retry.failedAt ? "Gave up on a job" : "A job will be retried";
  site.log.warn({ job: id, kind: kind.name, attempts, cause: lastError }, outcome);
  await site.db.job.updateMany({ where: { id, claim }, data: { ...retry, lastError, claim: null } });
}

/** Runs a job within its time limit, and then deletes it or puts it back. */
export async function runJob(site: Site, handler: JobHandler, job: ClaimedJob, abort: AbortController): Promise<void> {
  const { kind } = handler;
  const renewal = setInterval(() => {
    renewClaim(site, job).catch((err: unknown) => site.log.warn({ err, job: job.id }, "Could not renew a job's claim"));
  }, CLAIM_MS / 4).unref();
  try {
    await withTimeLimit(kind.timeLimitMs, (signal) => handler.run(site, { ...job, signal }), abort);
  } catch (error) {
    return await withTimeLimit(QUERY_PATIENCE, () => putBack(site, kind, job, error));
  } finally {
    clearInterval(renewal);
  }
  const remove = Prisma.sql`DELETE FROM "Job" WHERE id = ${job.id} AND claim = ${job.claim}`;
  await withTimeLimit(QUERY_PATIENCE, () => execute(site.pool, remove));
}
