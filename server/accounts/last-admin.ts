import type { Db } from "@/server/platform/db/database";
import { Refusal } from "@/server/platform/errors";

/** Holds a lock until `tx` ends, so that two admins cannot remove each other at once. */
export async function requireAnotherAdmin(tx: Db, leavingId: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('admins'))`;
  const admins = await tx.user.findMany({ where: { isAdmin: true, suspendedAt: null }, select: { id: true } });
  if (admins.length === 1 && admins[0]?.id === leavingId) {
    throw new Refusal("CONFLICT", "That would leave the site with no admin. Make somebody else one first.");
  }
}
