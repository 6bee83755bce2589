import type { Db } from "@/server/platform/db/database";
import type { Site } from "@/server/platform/site";
import { guestAdopted } from "./events";

/** When a guest's browser signs up or in, their matches go with them; but nobody gets two seats in one match. */
export async function adoptGuest(site: Site, tx: Db, sessionId: string, userId: string): Promise<void> {
  const guest = await tx.user.findFirst({ where: { isGuest: true, sessions: { some: { id: sessionId } } } });
  if (!guest || guest.id === userId) return;
  await tx.report.updateMany({ where: { reportedId: guest.id }, data: { reportedId: userId } });
  await tx.$executeRaw`
    INSERT INTO "Block" ("blockerId", "blockedId")
    SELECT replace("blockerId", ${guest.id}, ${userId}), replace("blockedId", ${guest.id}, ${userId}) FROM "Block"
    WHERE ${guest.id} IN ("blockerId", "blockedId") AND ${userId} NOT IN ("blockerId", "blockedId")
    ON CONFLICT DO NOTHING`;
  await guestAdopted.publish(site, tx, { guestId: guest.id, userId });
  await tx.user.deleteMany({ where: { id: guest.id, seats: { none: {} } } });
}
