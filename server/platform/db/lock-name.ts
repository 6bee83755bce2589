import type { Db } from "./database";

/** Takes an advisory lock, for what has no row to lock. It is held until `tx` ends. */
export async function lockName(tx: Db, name: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${name}))`;
}
