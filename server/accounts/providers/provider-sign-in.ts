import type { Db } from "@/server/platform/db/database";
import { lockName } from "@/server/platform/db/lock-name";
import { transact } from "@/server/platform/db/transaction";
import { type Charge, LimitReached, withinLimits } from "@/server/platform/limits";
import type { ProviderId } from "@/server/platform/provider-settings";
import type { Site } from "@/server/platform/site";
import { authenticate, type Caller } from "../authenticate";
import { nameTypedBy } from "../guests";
import { hasRecentSignIn, markProved } from "../recent-sign-in";
import { isRegistrationOpen } from "../registration";
import { mailCharges } from "../request-mail";
import { openSession } from "../sessions";
import { findOwner } from "../users";
import { identityAdapter } from "./adapter";
import { createProviderUser } from "./create-provider-user";
import { type ProviderProfile, readProfile } from "./read-profile";

/** Somebody whom a provider has just vouched for, and the browser that they came back in. */
export interface ProviderReturn {
  readonly identity: {
    readonly provider: ProviderId;
    readonly providerAccountId: string;
    readonly type: "oauth" | "oidc";
  };
  /** As the provider sent it. */
  readonly profile: unknown;
  readonly cookie: string | null;
  readonly userAgent: string;
  readonly network: string;
  readonly locale?: string;
}

export type ProviderProblem = "closed" | "suspended" | "linkedElsewhere" | "notRecent" | "tooMany";
export type ProviderOutcome = { readonly sessionId: string } | { readonly problem: ProviderProblem };

type Identity = ProviderReturn["identity"];

/** Holds a lock until `tx` ends, so that two tabs cannot both link one identity. */
async function findLinkedUserId(tx: Db, { provider, providerAccountId }: Identity): Promise<string | undefined> {
  await lockName(tx, `identity ${provider} ${providerAccountId}`);
  return (await identityAdapter(tx).getUserByAccount({ provider, providerAccountId }))?.id;
}

/** An address leads to an account only if the provider has verified it, and the account has too. */
async function findUserIdByAddress(db: Db, { email, isEmailVerified }: ProviderProfile): Promise<string | undefined> {
  return email && isEmailVerified ? (await findOwner(db, email))?.id : undefined;
}

/** For an account that is signed in, its own identity proves who they are, and a new one is linked. */
function proveOrLink(site: Site, caller: Caller, sessionId: string, identity: Identity): Promise<ProviderOutcome> {
  return transact(site, async (tx) => {
    const userId = await findLinkedUserId(tx, identity);
    if (userId === caller.id) await markProved(tx, site.now(), caller);
    else if (userId) return { problem: "linkedElsewhere" };
    else if (!(await hasRecentSignIn(tx, site.now(), caller))) return { problem: "notRecent" };
    else await identityAdapter(tx).linkAccount({ ...identity, userId: caller.id });
    return { sessionId };
  });
}

function signInOrUp(
  site: Site,
  guest: Caller | null,
  { identity, userAgent, locale }: ProviderReturn,
  profile: ProviderProfile,
): Promise<ProviderOutcome> {
  return transact(site, async (tx) => {
    const linkedId = await findLinkedUserId(tx, identity);
    let userId = linkedId ?? (await findUserIdByAddress(tx, profile));
    if (!userId) {
      if (!(await isRegistrationOpen(tx))) return { problem: "closed" };
      const guestName = guest && nameTypedBy(guest);
      const names = guestName ? [guestName, ...profile.names] : profile.names;
      userId = (await createProviderUser(site, tx, { ...profile, names }, locale)).id;
    }
    if ((await tx.user.count({ where: { id: userId, suspendedAt: null } })) === 0) return { problem: "suspended" };
    if (!linkedId) await identityAdapter(tx).linkAccount({ ...identity, userId });
    const replaces = guest?.sessionId ?? null;
    return { sessionId: await openSession(site, tx, { userId, replaces, userAgent, isProved: true }) };
  });
}

/** A new account counts against the same limits as any sign-up. They cannot be counted inside the transaction. */
async function findCharges(
  { db }: Site,
  { identity, network }: ProviderReturn,
  profile: ProviderProfile,
): Promise<Charge[]> {
  const { provider, providerAccountId } = identity;
  const isLinked = (await db.account.count({ where: { provider, providerAccountId } })) > 0;
  if (isLinked || (await findUserIdByAddress(db, profile))) return [];
  const { email, isEmailVerified } = profile;
  return [["signUpByNetwork", network], ...(email && !isEmailVerified ? mailCharges(network, email) : [])];
}

export async function signInWithProvider(site: Site, returned: ProviderReturn): Promise<ProviderOutcome> {
  const caller = await authenticate(site, { cookie: returned.cookie });
  if (caller?.sessionId && !caller.isGuest) return proveOrLink(site, caller, caller.sessionId, returned.identity);
  const profile = readProfile(returned.identity.provider, returned.profile);
  try {
    const charges = await findCharges(site, returned, profile);
    return await withinLimits(site.limits, charges, () => signInOrUp(site, caller, returned, profile));
  } catch (error) {
    if (error instanceof LimitReached) return { problem: "tooMany" };
    throw error;
  }
}
