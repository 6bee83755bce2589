import { setTimeout as sleep } from "node:timers/promises";
import type { Db } from "@/server/platform/db/database";
import { DatabaseUnavailable } from "@/server/platform/db/failures";
import { SECOND } from "@/server/platform/time";
import { noSuchMatch } from "./stored-match";

// Nothing waits for a match's lock inside the database, where each waiter would hold one of the pool's connections.
// A write skips a locked row, lets go of its connection, and tries again.

/** Postgres ends a frozen instance's transaction sooner than this, which frees its locks. */
const LONGEST_WAIT = 12 * SECOND;
const FIRST_PAUSE_MS = 4;
const LONGEST_PAUSE_MS = 400;

/** Another transaction holds the match. Like any outage, it is no fault of the match or of the request. */
export class MatchLocked extends DatabaseUnavailable {
  constructor() {
    super("Another transaction holds the match");
  }
}

export async function retryWhileLocked<Result>(write: () => Promise<Result>, waitMs = LONGEST_WAIT): Promise<Result> {
  const giveUpAt = performance.now() + waitMs;
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    try {
      return await write();
    } catch (error) {
      if (!(error instanceof MatchLocked) || performance.now() >= giveUpAt) throw error;
    }
    await sleep(pause * (0.5 + Math.random()));
  }
}

/** Says why a statement that skips locked rows did not get all of these. */
export async function explainSkipped(db: Db, ids: readonly string[]): Promise<Error> {
  return (await db.match.count({ where: { id: { in: [...ids] } } })) === ids.length ? new MatchLocked() : noSuchMatch();
}

/** Locks the matches until `tx` ends, or throws `MatchLocked`. */
export async function lockMatches(tx: Db, ids: readonly string[]): Promise<void> {
  const locked =
    await tx.$executeRaw`SELECT 1 FROM "Match" WHERE id = ANY(${ids}::text[]) FOR NO KEY UPDATE SKIP LOCKED`;
  if (locked < ids.length) throw await explainSkipped(tx, ids);
}

/** For a transaction that another topic began. It holds a connection and other locks, so it waits only briefly. */
export const waitForMatches = (tx: Db, ids: readonly string[]): Promise<void> =>
  retryWhileLocked(() => lockMatches(tx, ids), 2 * SECOND);
