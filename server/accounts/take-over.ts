import type { Db } from "@/server/platform/db/database";
import type { Site } from "@/server/platform/site";
import { accountTakenOver } from "./events";
import { endAllSessions } from "./sessions";

/** API tokens, linked providers and channels belong to no sign-in, so an intruder could go on using them. */
export async function revokeLastingAccess(site: Site, tx: Db, userId: string): Promise<void> {
  await tx.apiToken.deleteMany({ where: { userId } });
  await tx.account.deleteMany({ where: { userId } });
  await accountTakenOver.publish(site, tx, { userId });
}

/** Whoever made an unconfirmed account may not be the address's owner, so they lose every way to enter it or hear of it. */
export async function takeOver(site: Site, tx: Db, userId: string): Promise<void> {
  await tx.user.update({ where: { id: userId }, data: { passwordHash: null } });
  await endAllSessions(site, tx, userId);
  await revokeLastingAccess(site, tx, userId);
}
