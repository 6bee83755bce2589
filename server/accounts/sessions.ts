import { message } from "@/messages/message";
import type { Db } from "@/server/platform/db/database";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { after } from "@/server/platform/time";
import { newToken } from "@/server/platform/tokens";
import { adoptGuest } from "./adopt-guest";
import { readDevice } from "./devices";
import { signalAccountChange } from "./events";
import { deadLink, issueLink, requireLink, spendLink } from "./links";
import { SESSION_LIFETIME } from "./session-cookie";

/** Each way of proving who you are ends in a ticket, which next-auth exchanges for the cookie. */
export interface SignInResult {
  readonly ticket: string;
  readonly destination: string;
}

export async function issueTicket(
  db: Db,
  now: Date,
  userId: string,
  destination: string | null,
): Promise<SignInResult> {
  if ((await db.user.count({ where: { id: userId, suspendedAt: { not: null } } })) > 0) {
    throw new Refusal("FORBIDDEN", message("account:suspended"));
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
      const guest = await tx.user.findFirst({ where: { isGuest: true, sessions: { some: { id: replaces } } } });
      if (guest && guest.id !== link.userId) await adoptGuest(site, tx, guest.id, link.userId);
      await endSession(site, tx, replaces);
    }
    const data = {
      id: newToken(),
      userId: link.userId,
      device: readDevice(userAgent),
      createdAt: now,
      expiresAt: after(now, SESSION_LIFETIME),
    };
    return (await tx.session.create({ data })).id;
  });
}

export async function endSession(site: Site, db: Db, id: string): Promise<void> {
  await db.session.deleteMany({ where: { id } });
  signalAccountChange(site, db);
}

export async function endAllSessions(site: Site, db: Db, userId: string, except?: string | null): Promise<void> {
  await db.link.deleteMany({ where: { userId, purpose: { in: ["ticket", "reset"] } } });
  await db.session.deleteMany({ where: { userId, id: { not: except ?? "" } } });
  signalAccountChange(site, db);
}
