import { z } from "zod";
import { message } from "@/messages/message";
import type { Db } from "@/server/platform/db/database";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { after } from "@/server/platform/time";
import { newToken } from "@/server/platform/tokens";
import { adoptGuest } from "./adopt-guest";
import { readDevice } from "./devices";
import { signalAccountChange, signInReplaced } from "./events";
import { deadLink, findLink, issueLink, requireLink, spendLink } from "./links";
import { SESSION_LIFETIME } from "./session-cookie";

/** Each way of proving who you are ends in a ticket, which next-auth exchanges for the cookie. */
export const signInResult = z.object({ ticket: z.string(), destination: z.string() });
export type SignInResult = z.infer<typeof signInResult>;

export async function issueTicket(
  db: Db,
  now: Date,
  userId: string,
  destination: string | null,
  purpose: "ticket" | "carriedTicket" = "ticket",
): Promise<SignInResult> {
  if ((await db.user.count({ where: { id: userId, suspendedAt: { not: null } } })) > 0) {
    throw new Refusal("FORBIDDEN", message("account:suspended"));
  }
  return { ticket: await issueLink(db, now, purpose, { userId }), destination: destination ?? "/" };
}

interface NewSession {
  readonly userId: string;
  /** The sign-in that the browser had. If it was a guest's, what the guest played comes along. */
  readonly replaces: string | null;
  readonly userAgent: string;
  /** Whether it counts as a recent sign-in. */
  readonly isProved: boolean;
}

/** Returns the new session's id. */
export async function openSession(
  site: Site,
  tx: Db,
  { userId, replaces, userAgent, isProved }: NewSession,
): Promise<string> {
  const now = site.now();
  const data = {
    id: newToken(),
    userId,
    device: readDevice(userAgent),
    createdAt: now,
    provedAt: isProved ? now : null,
    expiresAt: after(now, SESSION_LIFETIME),
  };
  const { id } = await tx.session.create({ data });
  if (replaces) {
    await signInReplaced.publish(site, tx, { oldId: replaces, newId: id, userId });
    const guest = await tx.user.findFirst({ where: { isGuest: true, sessions: { some: { id: replaces } } } });
    if (guest && guest.id !== userId) await adoptGuest(site, tx, { guestId: guest.id, userId, isSameBrowser: true });
    await endSession(site, tx, replaces);
  }
  return id;
}

/** Exchanges a ticket for a session, and returns its id. */
export function startSession(site: Site, ticket: string, replaces: string | null, userAgent = ""): Promise<string> {
  return transact(site, async (tx) => {
    const link =
      (await findLink(tx, site.now(), "ticket", ticket)) ??
      (await requireLink(tx, site.now(), "carriedTicket", ticket));
    if (!link.userId) throw deadLink();
    await spendLink(tx, link);
    return openSession(site, tx, { userId: link.userId, replaces, userAgent, isProved: link.purpose === "ticket" });
  });
}

export async function endSession(site: Site, db: Db, id: string): Promise<void> {
  await db.session.deleteMany({ where: { id } });
  signalAccountChange(site, db);
}

export async function endAllSessions(site: Site, db: Db, userId: string, except?: string | null): Promise<void> {
  await db.link.deleteMany({
    where: { userId, purpose: { in: ["ticket", "carriedTicket", "reset", "proof", "guestReturn"] } },
  });
  await db.session.deleteMany({ where: { userId, id: { not: except ?? "" } } });
  signalAccountChange(site, db);
}
