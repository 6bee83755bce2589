import type { Db } from "../db/database";
import { asJson } from "../db/json";
import { newId } from "../tokens";

// A table of our own rather than a job library's, because a move must queue its email inside its one SQL statement.

export interface NewJob {
  readonly id: string;
  readonly kind: string;
  readonly payload: unknown;
  readonly runAt: Date;
  readonly userId?: string;
}

export const makeJob = (kind: string, payload: unknown, runAt: Date): NewJob => ({ id: newId(), kind, payload, runAt });

/** Call it inside the transaction that makes the jobs true, and signal `jobsQueued` after the commit. */
export async function enqueue(db: Db, jobs: readonly NewJob[]): Promise<void> {
  if (jobs.length > 0) await db.job.createMany({ data: jobs.map((job) => ({ ...job, payload: asJson(job.payload) })) });
}
