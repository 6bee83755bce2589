import { setTimeout as sleep } from "node:timers/promises";
import { LimitReached } from "../limits";
import { describeError } from "../log";
import type { Site } from "../site";
import { after, HOUR, MINUTE, SECOND } from "../time";

export interface ClaimedJob {
  readonly id: string;
  readonly kind: string;
  readonly payload: unknown;
  readonly attempts: number;
}

/** `kept` says that the handler has set the job's row to run again later. */
export type JobEnd = "done" | "kept";

export type JobHandlers = Readonly<Record<string, (job: ClaimedJob) => Promise<JobEnd>>>;

/** A failure that trying again is unlikely to cure. Any other is retried for ever. */
export class LastingFailure extends Error {}

const AT_ONCE = 4;
const POLL = SECOND;
/** A claim is renewed while its job runs, so it lapses only when its process has died. */
export const CLAIM: number = 20 * SECOND;
const LONGEST_BACK_OFF = 2 * MINUTE;
const LASTING_FAILURE_ATTEMPTS = 24;
const STOP_GRACE = 3 * SECOND;

function claimDue(site: Site, count: number): Promise<ClaimedJob[]> {
  const now = site.now();
  return site.db.$queryRaw<ClaimedJob[]>`
    WITH due AS MATERIALIZED (
      SELECT id FROM "Job" WHERE "failedAt" IS NULL AND "runAt" <= ${now.toISOString()}::timestamptz
      ORDER BY "runAt" LIMIT ${count} FOR UPDATE SKIP LOCKED
    )
    UPDATE "Job" SET "runAt" = ${after(now, CLAIM).toISOString()}::timestamptz, attempts = attempts + 1,
      "lastError" = NULL
    WHERE id IN (SELECT id FROM due)
    RETURNING id, kind, payload, attempts`;
}

async function putBack(site: Site, { id, kind, attempts }: ClaimedJob, error: unknown): Promise<void> {
  const now = site.now();
  const lasting = error instanceof LastingFailure;
  const backOff = lasting ? HOUR : Math.min(2 ** (attempts - 1) * SECOND, LONGEST_BACK_OFF);
  const runAt = after(now, error instanceof LimitReached ? error.waitMs : backOff);
  const failedAt = lasting && attempts >= LASTING_FAILURE_ATTEMPTS ? now : null;
  const { type, message: lastError = type } = describeError(error);
  site.log.warn({ job: id, kind, attempts, cause: lastError }, failedAt ? "Gave up on a job" : "A job will be retried");
  await site.db.job.updateMany({ where: { id, attempts }, data: { runAt, failedAt, lastError } });
}

export function startWorker(site: Site, handlers: JobHandlers): { stop(): Promise<void> } {
  const running = new Set<Promise<void>>();
  const report = (err: unknown): void => site.log.error({ err }, "The job queue cannot reach the database");
  let claiming: Promise<void> | undefined;
  let wokenWhileClaiming = false;
  let stopped = false;

  async function run(job: ClaimedJob): Promise<void> {
    const { id, attempts } = job;
    const renewal = setInterval(() => {
      site.db.job.updateMany({ where: { id, attempts }, data: { runAt: after(site.now(), CLAIM) } }).catch(report);
    }, CLAIM / 4).unref();
    try {
      const handler = handlers[job.kind];
      if (!handler) throw new Error(`This release has no handler for ${job.kind} jobs.`);
      const end = await handler(job).finally(() => clearInterval(renewal));
      if (end === "done") await site.db.job.deleteMany({ where: { id } });
    } catch (error) {
      clearInterval(renewal);
      await putBack(site, job, error);
    }
  }

  async function fill(): Promise<void> {
    for (const job of await claimDue(site, AT_ONCE - running.size)) {
      const work: Promise<void> = run(job)
        .catch(report)
        .finally(() => {
          running.delete(work);
          wake();
        });
      running.add(work);
    }
  }

  function wake(): void {
    wokenWhileClaiming = claiming !== undefined;
    if (stopped || claiming || running.size >= AT_ONCE) return;
    claiming = fill()
      .catch(report)
      .finally(() => {
        claiming = undefined;
        if (wokenWhileClaiming) wake();
      });
  }

  const poll = setInterval(wake, POLL);
  site.signals.on("jobsQueued", wake);
  wake();

  return {
    async stop(): Promise<void> {
      stopped = true;
      clearInterval(poll);
      site.signals.off("jobsQueued", wake);
      await claiming;
      await Promise.race([Promise.all(running), sleep(STOP_GRACE, undefined, { ref: false })]);
    },
  };
}
