import type { Db } from "@/server/platform/db/database";
import type { Link, User } from "@/server/platform/db/generated/client";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import type { Caller } from "./authenticate";
import { parseName } from "./identity";
import { deadLink, requireLink, spendLink } from "./links";
import { requireOpenRegistration } from "./registration";
import { type Admission, admit, endAllSessions } from "./sessions";
import { createUser, findClaimants, findOwner, markVerified } from "./users";

export interface SignInOffer {
  readonly email: string;
  /** The account that the link opens, if there is one. An unverified one may be somebody else's doing. */
  readonly account: { readonly name: string; readonly verified: boolean } | null;
}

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
  return { email, account: user && { name: user.name, verified: user.email !== null } };
}

/** Whoever made the account may not be the address's owner, so their password, sign-ins and tokens go. */
async function takeOver(db: Db, user: User): Promise<void> {
  await db.user.update({ where: { id: user.id }, data: { passwordHash: null } });
  await endAllSessions(db, user.id);
  await db.apiToken.deleteMany({ where: { userId: user.id } });
}

/** With `name`, and no verified account at the address, it makes a new account. */
export function signInWithLink(
  site: Site,
  caller: Caller | null,
  input: { token: string; name?: string },
): Promise<Admission> {
  const now = site.now();
  return transact(site, async (tx) => {
    const link = await requireLink(tx, now, "signIn", input.token);
    await spendLink(tx, link);
    const { email, user } = await findAccount(tx, link, caller);
    if (user?.email) return admit(tx, now, user.id, link.destination);

    if (input.name !== undefined) await requireOpenRegistration(tx);
    const account =
      input.name === undefined ? user : await createUser(tx, { name: parseName(input.name), createdAt: now });
    if (!account) throw new Refusal("BAD_REQUEST", "Choose a name for your new account.");
    if (account === user && user.id !== caller?.id) await takeOver(tx, user);
    await markVerified(tx, account.id, email);
    return admit(tx, now, account.id, link.destination);
  });
}
