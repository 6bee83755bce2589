import { z } from "zod";
import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import { displayAddress } from "@/server/accounts/identity";
import { findLink } from "@/server/accounts/links";
import { hasOptedOut } from "@/server/accounts/opt-out";
import { issueTicket, type SignInResult } from "@/server/accounts/sessions";
import type { Db } from "@/server/platform/db/database";
import type { User } from "@/server/platform/db/generated/client";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import type { Chore } from "@/server/platform/housekeeping";
import type { Site } from "@/server/platform/site";

// A guest can never type an address. The only one on offer is that of an invitation whose link they have used.

export const guestMailView = z.object({
  email: z.string(),
  isOn: z.boolean(),
  /** The address has asked for no email, which only a link in its own mail can undo. */
  isUnsubscribed: z.boolean(),
});
export type GuestMailView = z.infer<typeof guestMailView>;

async function findAddress({ db, now }: Site, caller: Caller): Promise<{ email: string; isOn: boolean } | null> {
  if (!caller.isGuest) return null;
  const guest = await db.user.findUnique({ where: { id: caller.id }, select: { guestEmail: true } });
  if (guest?.guestEmail) return { email: guest.guestEmail, isOn: true };
  const used = await db.link.findFirst({
    where: { purpose: "invitation", userId: caller.id, email: { not: null }, expiresAt: { gt: now() } },
    orderBy: { expiresAt: "desc" },
  });
  return used?.email ? { email: used.email, isOn: false } : null;
}

/** Null if there is no address to offer. */
export async function describeGuestMail(site: Site, caller: Caller): Promise<GuestMailView | null> {
  const found = await findAddress(site, caller);
  if (!found) return null;
  return { ...found, email: displayAddress(found.email), isUnsubscribed: await hasOptedOut(site.db, found.email) };
}

/** Forgets the address, and ends the links in every email that has gone to it. */
export async function stopGuestMail(_site: Site, tx: Db, { guestId }: { guestId: string }): Promise<void> {
  await tx.user.updateMany({ where: { id: guestId }, data: { guestEmail: null } });
  await tx.link.deleteMany({ where: { userId: guestId, purpose: { in: ["guestReturn", "carriedTicket"] } } });
}

export async function setGuestMail(site: Site, caller: Caller, wanted: boolean): Promise<void> {
  if (!caller.isGuest) throw new Refusal("FORBIDDEN", message("guest-mail:refusal.onlyGuests"));
  if (!wanted) return transact(site, (tx) => stopGuestMail(site, tx, { guestId: caller.id }));
  const found = await findAddress(site, caller);
  if (!found) throw new Refusal("FORBIDDEN", message("guest-mail:refusal.noInvitation"));
  await site.db.user.updateMany({ where: { id: caller.id }, data: { guestEmail: found.email } });
}

/** The link names a guest, and the address only has to be theirs still. It can therefore never open an account. */
async function requireGuest({ db, now }: Site, token: string): Promise<User> {
  const link = await findLink(db, now(), "guestReturn", token);
  const guest =
    link?.userId &&
    link.email &&
    (await db.user.findFirst({ where: { id: link.userId, isGuest: true, guestEmail: link.email } }));
  if (!guest) throw new Refusal("NOT_FOUND", message("guest-mail:refusal.deadLink"));
  return guest;
}

export const returnOffer = z.object({ name: z.string(), isYou: z.boolean() });

/** It changes nothing, so that a mail scanner that opens the link does no harm. */
export async function describeReturn(
  site: Site,
  caller: Caller | null,
  token: string,
): Promise<z.infer<typeof returnOffer>> {
  const { id, name } = await requireGuest(site, token);
  return { name, isYou: id === caller?.id };
}

export async function returnAsGuest(site: Site, token: string, destination: string): Promise<SignInResult> {
  const { id } = await requireGuest(site, token);
  await site.limits.spend("returnsByGuest", id);
  return issueTicket(site.db, site.now(), id, destination, "carriedTicket");
}

/** A guest who can no longer come back may stay as a name in somebody's history, but their address does not. */
export const pruneGuestAddresses: Chore = async ({ db }) => {
  const isGone = { sessions: { none: {} }, links: { none: {} } };
  await db.user.updateMany({
    where: { guestEmail: { not: null }, ...isGone, seats: { none: { status: { in: ["open", "playing"] } } } },
    data: { guestEmail: null },
  });
};
