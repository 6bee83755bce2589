import { DAY, MINUTE, SECOND } from "../time";

/** For each kind of job that posts to users' addresses. Its slots mostly wait, so it has many. */
export const POSTING_JOB = {
  concurrency: 16,
  timeLimitMs: MINUTE,
  retries: { firstWaitMs: 5 * SECOND, longestWaitMs: 30 * MINUTE, giveUpAfterMs: DAY },
} as const;
