import type { z } from "zod";
import type { Site } from "../site";

export interface Retries {
  /** The wait after the first failure. It doubles each time, up to `longestWaitMs`. */
  readonly firstWaitMs: number;
  readonly longestWaitMs: number;
  /** A job that has been failing for this long is given up. */
  readonly giveUpAfterMs: number;
  /** How many `JobRefused` end it, each followed by the longest wait. One, unless it is set. */
  readonly mostRefusals?: number;
}

/** Each kind has slots of its own, so that a slow one holds up no other. */
export interface JobKind<Payload = unknown> {
  /** Stored in each row, so it never changes. */
  readonly name: string;
  readonly schema: z.ZodType<Payload>;
  /** How many run at once in one instance. */
  readonly concurrency: number;
  readonly timeLimitMs: number;
  readonly retries: Retries;
  /** An outside service that all of its jobs need. They wait while it is paused: see `service-faults.ts`. */
  readonly service?: string;
}

export const defineJob = <Payload>(kind: JobKind<Payload>): JobKind<Payload> => kind;

export interface ClaimedJob<Payload = unknown> {
  readonly id: string;
  readonly kind: string;
  readonly payload: Payload;
  /** Every write to the job's row names this, so a run that has lost its claim changes nothing. */
  readonly claim: string;
  /** This one included. */
  readonly attempts: number;
  readonly refusals: number;
  readonly dueSince: Date;
  /** Its service had a fault on record when it was claimed. */
  readonly followsFault: boolean;
}

export interface RunningJob<Payload> extends ClaimedJob<Payload> {
  /** Aborted with `JobTimedOut` at the time limit, and when the site stops. */
  readonly signal: AbortSignal;
}

export interface JobHandler {
  readonly kind: JobKind;
  run(site: Site, job: RunningJob<unknown>): Promise<void>;
  /** Runs before the worker claims its first job. Jobs must still go if it fails. */
  onStart?(site: Site): Promise<void>;
}

/** A job is done when `run` returns, unless it has called `holdJob`. It may run twice, if a process dies. */
export function handle<Payload>(
  kind: JobKind<Payload>,
  run: (site: Site, job: RunningJob<Payload>) => Promise<void>,
): JobHandler {
  return { kind, run: async (site, job) => run(site, { ...job, payload: kind.schema.parse(job.payload) }) };
}
