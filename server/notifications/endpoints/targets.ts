import type { Db } from "@/server/platform/db/database";
import type { Endpoint, Prisma } from "@/server/platform/db/generated/client";
import type { Site } from "@/server/platform/site";
import type { Reader } from "../reader";

/** A user's own endpoints. One whose sign-in has run out tells its browser nothing more. */
export const ownedBy = (userId: string, now: Date): Prisma.EndpointWhereInput => ({
  userId,
  audience: null,
  OR: [{ sessionId: null }, { session: { expiresAt: { gt: now } } }],
});

/** It asks the database nothing for a reader who has never had one. */
export async function findWorking(site: Site, reader: Reader, which: Prisma.EndpointWhereInput): Promise<Endpoint[]> {
  if (!reader.provenUserId || !reader.user?.hasEndpoints) return [];
  return site.db.endpoint.findMany({ where: { ...which, ...ownedBy(reader.provenUserId, site.now()), goneAt: null } });
}

/** It also locks the user's row, so that their endpoints are added one at a time. */
export async function noteHasEndpoints(tx: Db, userId: string): Promise<void> {
  await tx.user.update({ where: { id: userId }, data: { hasEndpoints: true }, select: { id: true } });
}
