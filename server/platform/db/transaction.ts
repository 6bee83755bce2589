import { setTimeout as sleep } from "node:timers/promises";
import type { Database, Db } from "./database";
import { isTransactionConflict } from "./failures";

const MOST_ATTEMPTS = 4;
const LONGEST_PAUSE_MS = 50;

const waiting = new WeakMap<Db, (() => void)[]>();

/**
 * Runs `work` in a transaction, and then whatever it passed to `afterCommit`. After a deadlock or a serialisation
 * failure `work` runs again, so it must change nothing outside the database except through `afterCommit`.
 */
export async function transact<Result>(
  { db }: Pick<Database, "db">,
  work: (tx: Db) => Promise<Result>,
): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    const callbacks: (() => void)[] = [];
    let result: Result;
    try {
      result = await db.$transaction((tx) => {
        waiting.set(tx, callbacks);
        return work(tx);
      });
    } catch (error) {
      if (attempt === MOST_ATTEMPTS || !isTransactionConflict(error)) throw error;
      // A random pause keeps the same two transactions from meeting again.
      await sleep(Math.random() * LONGEST_PAUSE_MS * attempt);
      continue;
    }
    for (const callback of callbacks) callback();
    return result;
  }
}

/** A rollback drops the callback. Outside a transaction each write has committed already, so it runs at once. */
export function afterCommit(tx: Db, callback: () => void): void {
  const callbacks = waiting.get(tx);
  if (callbacks) callbacks.push(callback);
  else callback();
}
