import type { Db } from "../db/database";
import { asJson } from "../db/json";
import { afterCommit } from "../db/transaction";
import type { Site } from "../site";
import { newId } from "../tokens";
import type { ClaimedJob, JobKind } from "./kind";

// A table of our own rather than a job library's, because a move must queue its notice inside its one SQL statement.

export interface NewJob {
  readonly id: string;
  readonly kind: string;
  readonly payload: unknown;
  readonly runAt: Date;
  /** Whom it is for. Their jobs go when their account does. */
  readonly userId?: string;
}

export function makeJob<Payload>(kind: JobKind<Payload>, payload: Payload, runAt: Date, userId?: string): NewJob {
  return { id: newId(), kind: kind.name, payload, runAt, userId };
}

/** Wakes the worker once `tx` has committed. */
export function wakeWorker(site: Site, tx: Db): void {
  afterCommit(tx, () => site.signals.emit("jobsQueued"));
}

/** Call it inside the transaction that makes the jobs true. */
export async function enqueue(site: Site, tx: Db, jobs: readonly NewJob[]): Promise<void> {
  if (jobs.length === 0) return;
  await tx.job.createMany({ data: jobs.map((job) => ({ ...job, payload: asJson(job.payload) })) });
  if (jobs.some(({ runAt }) => runAt <= site.now())) wakeWorker(site, tx);
}

/** What makes a job's row as good as new. */
export const UNTRIED = { attempts: 0, refusals: 0, dueSince: null, lastError: null, failedAt: null } as const;

/** For a handler whose job is not wanted yet. This is no failure, and `releaseHeldJobs` ends the wait early. */
export async function holdJob<Payload>(
  db: Db,
  { id, claim }: ClaimedJob<Payload>,
  { runAt, payload, userId }: { runAt: Date; payload: Payload; userId: string },
): Promise<void> {
  const data = { ...UNTRIED, runAt, userId, payload: asJson(payload), claim: null, isHeld: true };
  await db.job.updateMany({ where: { id, claim }, data });
}

/** For a handler that must wait its turn. This is no failure, and does not count as an attempt. */
export async function postponeJob(db: Db, { id, claim }: ClaimedJob, runAt: Date): Promise<void> {
  await db.job.updateMany({ where: { id, claim }, data: { runAt, claim: null, attempts: { decrement: 1 } } });
}

/** For a handler whose job goes on as another kind. It is one statement, where a new job would need a transaction. */
export async function turnJobInto(
  site: Site,
  { id, claim }: ClaimedJob,
  { id: _unused, ...next }: NewJob,
): Promise<void> {
  const data = { ...UNTRIED, ...next, payload: asJson(next.payload), claim: null };
  await site.db.job.updateMany({ where: { id, claim }, data });
}

/** Has each job that is held for a user look again at whether its time has come. */
export async function releaseHeldJobs(site: Site, tx: Db, userId: string): Promise<void> {
  const { count } = await tx.job.updateMany({ where: { userId, isHeld: true }, data: { runAt: site.now() } });
  if (count > 0) wakeWorker(site, tx);
}
