import { message } from "@/messages/message";
import type { Db } from "@/server/platform/db/database";
import { sqlStateOf } from "@/server/platform/db/failures";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { accountForDowntime } from "./downtime";
import { retryWhileLocked } from "./locks";

/** Of the rows that a match's writes refer to, only a user can be deleted meanwhile. */
export const isUserGone = (error: unknown): boolean => sqlStateOf(error) === "23503";

export interface WriteOptions {
  /** The user on whose behalf the write is made. */
  readonly by?: string;
  /** How long to wait for a match that another transaction holds. */
  readonly waitMs?: number;
}

/** A transaction that creates or changes matches. `work` may run more than once. */
export async function transactMatches<Result>(
  site: Site,
  work: (tx: Db) => Promise<Result>,
  { by, waitMs }: WriteOptions = {},
): Promise<Result> {
  async function attempt(): Promise<Result> {
    await accountForDowntime(site);
    return transact(site, async (tx) => {
      // Deleting an account locks the user and then their matches. Locking in the same order avoids a deadlock.
      if (by && (await tx.$executeRaw`SELECT 1 FROM "User" WHERE id = ${by} FOR KEY SHARE`) === 0) {
        throw new Refusal("UNAUTHORIZED", message("play:ownAccountDeleted"));
      }
      return work(tx);
    });
  }
  try {
    return await retryWhileLocked(attempt, waitMs);
  } catch (error) {
    throw isUserGone(error) ? new Refusal("CONFLICT", message("play:otherAccountDeleted")) : error;
  }
}
