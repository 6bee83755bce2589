import { translatorFor } from "@/messages/catalogues";
import type { Translator } from "@/messages/translator";
import { localeOf } from "@/server/accounts/language";
import { type MailPreferences, mailPreferences } from "@/server/accounts/mail-preferences";
import { findAddressHolder, hasOptedOut } from "@/server/accounts/opt-out";
import { findMailAddress } from "@/server/accounts/users";
import type { User } from "@/server/platform/db/generated/client";
import type { Site } from "@/server/platform/site";

/** An account or a guest; or an address that was invited, which need have no account. */
export type Addressee = { readonly userId: string } | { readonly email: string; readonly inviterId?: string | null };

export interface Reader {
  /** Notices may share one message if their readers have the same key. */
  readonly key: string;
  /** Whose choices apply. */
  readonly user: User | null;
  /** Whose devices and webhooks may be told. An account that has only claimed an invited address is not among them. */
  readonly provenUserId: string | null;
  readonly address: string | null;
  readonly isUnsubscribed: boolean;
  readonly preferences: MailPreferences;
  readonly t: Translator;
}

/** The one place that picks the language of whatever is sent to somebody. */
export const wordsFor = (user: Pick<User, "language" | "locale"> | null, askedIn?: string): Translator =>
  translatorFor(localeOf({ language: user?.language ?? null, locale: askedIn ?? user?.locale ?? null }));

/** Null for an account that is gone or suspended. */
export async function findReader({ db, pool }: Site, to: Addressee): Promise<Reader | null> {
  const isAccount = "userId" in to;
  const found = isAccount
    ? await db.user.findUnique({ where: { id: to.userId } })
    : await findAddressHolder(db, to.email);
  const isProven = isAccount || found?.email === to.email;
  if (isProven && (!found || found.suspendedAt)) return null;
  const user = found?.suspendedAt ? null : found;
  const address = isAccount ? user && (user.isGuest ? user.guestEmail : await findMailAddress(db, user)) : to.email;
  // An address with no account has no language, so the inviter's is the best guess.
  const inviterId = !user && !isAccount && to.inviterId;
  const inviter = inviterId ? await db.user.findUnique({ where: { id: inviterId } }) : null;
  return {
    key: user?.id ?? address ?? "",
    user,
    provenUserId: isProven && user ? user.id : null,
    address,
    isUnsubscribed: user?.wantsMail === false || (address !== null && (await hasOptedOut(pool, address))),
    preferences: mailPreferences.parse(user?.mailPreferences ?? {}),
    t: wordsFor(user ?? inviter),
  };
}
