import type { Database, Db } from "./database";

const waiting = new WeakMap<Db, (() => void)[]>();

/** Runs `work` in a transaction, and then whatever it passed to `afterCommit`. */
export async function transact<Result>(
  { db }: Pick<Database, "db">,
  work: (tx: Db) => Promise<Result>,
): Promise<Result> {
  const callbacks: (() => void)[] = [];
  const result = await db.$transaction((tx) => {
    waiting.set(tx, callbacks);
    return work(tx);
  });
  for (const callback of callbacks) callback();
  return result;
}

/** A rollback drops the callback. Outside a transaction each write has committed already, so it runs at once. */
export function afterCommit(tx: Db, callback: () => void): void {
  const callbacks = waiting.get(tx);
  if (callbacks) callbacks.push(callback);
  else callback();
}
