import { z } from "zod";
import type { Site } from "@/server/platform/site";
import type { Caller } from "./authenticate";
import { needsName } from "./guests";
import { displayAddress } from "./identity";
import { findLastAdmin } from "./last-admin";
import { mailPreferences } from "./mail-preferences";
import { describeSubscription } from "./opt-out";

export const accountView = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  verified: z.boolean(),
  isAdmin: z.boolean(),
  isGuest: z.boolean(),
  /** A guest who has not given a name yet. */
  needsName: z.boolean(),
  /** The site's only admin, who therefore cannot delete their account. */
  isLastAdmin: z.boolean(),
  hasPassword: z.boolean(),
  wantsMail: z.boolean(),
  /** The address that will replace the confirmed one once its link is used. */
  nextEmail: z.string().nullable(),
  /** The one that they chose. Null while the site follows their browser. */
  language: z.string().nullable(),
  mailPreferences,
  isOnLeaderboards: z.boolean(),
  /** They have saved a variant. */
  isDesigner: z.boolean(),
  vacationUntil: z.string().nullable(),
});
export type AccountView = z.infer<typeof accountView>;

/** Null if the account has just been deleted. */
export async function describeAccount({ db, pool, now }: Site, caller: Caller): Promise<AccountView | null> {
  const user = await db.user.findUnique({ where: { id: caller.id } });
  if (!user) return null;
  const email = caller.email ?? caller.unverifiedEmail;
  return {
    id: caller.id,
    name: caller.name,
    email: email && displayAddress(email),
    verified: caller.email !== null,
    isAdmin: caller.isAdmin,
    isGuest: caller.isGuest,
    needsName: needsName(caller),
    isLastAdmin: caller.isAdmin && (await findLastAdmin(db)) === caller.id,
    hasPassword: user.passwordHash !== null,
    wantsMail: (await describeSubscription(pool, user)).wanted,
    nextEmail: caller.email && caller.unverifiedEmail && displayAddress(caller.unverifiedEmail),
    language: user.language,
    mailPreferences: mailPreferences.parse(user.mailPreferences),
    isOnLeaderboards: user.isOnLeaderboards,
    isDesigner: user.isDesigner,
    vacationUntil: user.vacationUntil && user.vacationUntil > now() ? user.vacationUntil.toISOString() : null,
  };
}
