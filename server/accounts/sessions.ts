import type { Db } from "@/server/platform/db/database";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { after, DAY } from "@/server/platform/time";
import { newToken } from "@/server/platform/tokens";
import { adoptGuest } from "./adopt-guest";
import { deadLink, issueLink, requireLink, spendLink } from "./links";
import { describeDevice } from "./ways-in";

export const SESSION_LIFETIME: number = 90 * DAY;

/** Each way of proving who you are ends in a ticket, which next-auth exchanges for the cookie. */
export interface Admission {
  readonly ticket: string;
  readonly destination: string;
}

export async function admit(db: Db, now: Date, userId: string, destination: string | null): Promise<Admission> {
  if ((await db.user.count({ where: { id: userId, suspendedAt: { not: null } } })) > 0) {
    throw new Refusal("FORBIDDEN", "This account is suspended. Ask the site's admin.");
  }
  return { ticket: await issueLink(db, now, "ticket", { userId }), destination: destination ?? "/" };
}

/** Returns the new session's id. It replaces the one that the browser had, if any. */
export function startSession(site: Site, ticket: string, replaces: string | null, userAgent = ""): Promise<string> {
  const now = site.now();
  return transact(site, async (tx) => {
    const link = await requireLink(tx, now, "ticket", ticket);
    if (!link.userId) throw deadLink();
    await spendLink(tx, link);
    if (replaces) {
      await adoptGuest(site, tx, replaces, link.userId);
      await endSession(tx, replaces);
    }
    const data = {
      id: newToken(),
      userId: link.userId,
      device: describeDevice(userAgent),
      createdAt: now,
      expiresAt: after(now, SESSION_LIFETIME),
    };
    return (await tx.session.create({ data })).id;
  });
}

export async function endSession(db: Db, id: string): Promise<void> {
  await db.session.deleteMany({ where: { id } });
}

export async function endAllSessions(db: Db, userId: string, except?: string | null): Promise<void> {
  await db.link.deleteMany({ where: { userId, purpose: { in: ["ticket", "reset"] } } });
  await db.session.deleteMany({ where: { userId, id: { not: except ?? "" } } });
}
