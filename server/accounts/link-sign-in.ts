import { z } from "zod";
import { message } from "@/messages/message";
import type { Db } from "@/server/platform/db/database";
import type { Link, User } from "@/server/platform/db/generated/client";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { adoptGuest, findClaimingGuest } from "./adopt-guest";
import type { Caller } from "./authenticate";
import { displayAddress, parseName } from "./identity";
import { deadLink, requireLink, spendLink } from "./links";
import { isRegistrationOpen, requireOpenRegistration } from "./registration";
import { issueTicket, type SignInResult } from "./sessions";
import { takeOver } from "./take-over";
import { createUser, findClaimants, findOwner, markVerified } from "./users";

export const signInOffer = z.object({
  email: z.string(),
  /** The account that the link opens, if there is one. Somebody else may have made an unverified one. */
  account: z.object({ name: z.string(), verified: z.boolean() }).nullable(),
  /** A guest in another browser who asked for a link to this address, and whose matches can come along. */
  guestName: z.string().nullable(),
  isRegistrationOpen: z.boolean(),
});
export type SignInOffer = z.infer<typeof signInOffer>;

async function findAccount(db: Db, link: Link, caller: Caller | null): Promise<{ email: string; user: User | null }> {
  const { email } = link;
  if (!email) throw deadLink();
  const owner = await findOwner(db, email);
  if (owner) return { email, user: owner };
  if (caller?.unverifiedEmail === email && !caller.email)
    return { email, user: await db.user.findUnique({ where: { id: caller.id } }) };
  return { email, user: (await findClaimants(db, email, 1))[0] ?? null };
}

export async function describeSignInLink(site: Site, caller: Caller | null, token: string): Promise<SignInOffer> {
  const { email, user } = await findAccount(site.db, await requireLink(site.db, site.now(), "signIn", token), caller);
  const guest = await findClaimingGuest(site.db, site.now(), email);
  return {
    email: displayAddress(email),
    account: user && { name: user.name, verified: user.email !== null },
    guestName: guest && guest.id !== caller?.id ? guest.name : null,
    isRegistrationOpen: await isRegistrationOpen(site.db),
  };
}

/**
 * With `name`, and no verified account at the address, it makes a new account. The guest who asked for the link comes
 * along into a new account unless `bringGuest` is false, and into an existing one only if it is true.
 */
export function signInWithLink(
  site: Site,
  caller: Caller | null,
  input: { token: string; name?: string; bringGuest?: boolean },
): Promise<SignInResult> {
  const now = site.now();
  return transact(site, async (tx) => {
    const link = await requireLink(tx, now, "signIn", input.token);
    await spendLink(tx, link);
    const { email, user } = await findAccount(tx, link, caller);
    let account = user;
    if (!user?.email && input.name !== undefined) {
      await requireOpenRegistration(tx);
      account = await createUser(tx, { name: parseName(input.name), createdAt: now });
    }
    if (!account) throw new Refusal("BAD_REQUEST", message("account:name.needed"));
    const isNew = account !== user;
    if (!account.email) {
      if (!isNew && account.id !== caller?.id) await takeOver(site, tx, account.id);
      await markVerified(site, tx, account.id, email);
    }
    // A guest in this very browser is adopted when the ticket is exchanged.
    const guest = await findClaimingGuest(tx, now, email);
    if (guest && guest.id !== caller?.id && (input.bringGuest ?? isNew))
      await adoptGuest(site, tx, { guestId: guest.id, userId: account.id, isSameBrowser: false });
    await tx.link.deleteMany({ where: { purpose: "guestClaim", email } });
    return issueTicket(tx, now, account.id, link.destination);
  });
}
