import { LimitReached } from "../limits";
import { after } from "../time";
import type { ClaimedJob, Retries } from "./kind";

const LONGEST_TEXT = 500;

/** What another server has said, in a form that Postgres takes. */
export const storableText = (text: string): string => text.replaceAll("\0", "").slice(0, LONGEST_TEXT);

export class JobTimedOut extends Error {}

/** The other side has said no to this very job. Such answers are counted apart from failures that pass. */
export class JobRefused extends Error {
  /** No later attempt could succeed. */
  readonly isFinal: boolean;

  constructor(message: string, { isFinal = false } = {}) {
    super(message);
    this.isFinal = isFinal;
  }
}

/** The job is not to blame, so it is never given up for this. It waits `waitMs`, or else as after any failure. */
export class JobBlocked extends Error {
  readonly waitMs: number | undefined;

  constructor(message: string, waitMs?: number) {
    super(message);
    this.waitMs = waitMs;
  }
}

export interface Retry {
  readonly runAt: Date;
  readonly refusals: number;
  readonly failedAt: Date | null;
}

export function planRetry(retries: Retries, job: ClaimedJob, error: unknown, now: Date): Retry {
  const { firstWaitMs, longestWaitMs, giveUpAfterMs, mostRefusals = 1 } = retries;
  const backOff = Math.min(firstWaitMs * 2 ** (job.attempts - 1), longestWaitMs);
  const retry = { runAt: after(now, backOff), refusals: job.refusals, failedAt: null };
  if (error instanceof JobBlocked || error instanceof LimitReached) {
    return { ...retry, runAt: after(now, error.waitMs ?? backOff) };
  }
  if (error instanceof JobRefused) {
    const refusals = job.refusals + 1;
    const isLast = error.isFinal || refusals >= mostRefusals;
    return { ...retry, refusals, runAt: after(now, longestWaitMs), failedAt: isLast ? now : null };
  }
  // A job that has waited out a long outage still gets several tries of its own.
  const isSpent = backOff === longestWaitMs && after(job.dueSince, giveUpAfterMs) <= now;
  return { ...retry, failedAt: isSpent ? now : null };
}
