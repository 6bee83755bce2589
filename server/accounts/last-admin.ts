import { message } from "@/messages/message";
import type { Db } from "@/server/platform/db/database";
import { lockName } from "@/server/platform/db/lock-name";
import { Refusal } from "@/server/platform/errors";

/** The id of the only admin who can sign in, if there is just one. */
export async function findLastAdmin(db: Db): Promise<string | undefined> {
  const admins = await db.user.findMany({ where: { isAdmin: true, suspendedAt: null }, select: { id: true }, take: 2 });
  return admins.length === 1 ? admins[0]?.id : undefined;
}

/** Holds a lock until `tx` ends, so that two admins cannot remove each other at once. */
export async function requireAnotherAdmin(tx: Db, leavingId: string): Promise<void> {
  await lockName(tx, "admins");
  if ((await findLastAdmin(tx)) === leavingId) {
    throw new Refusal("CONFLICT", message("account:lastAdmin"));
  }
}
