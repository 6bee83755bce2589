import { message } from "@/messages/message";
import type { Db } from "@/server/platform/db/database";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { after, MINUTE } from "@/server/platform/time";
import type { Caller } from "./authenticate";
import { checkPassword, notCurrent } from "./check-password";
import { checkCode } from "./email-codes";
import { spendLink } from "./links";

/** For this long after somebody has proved who they are, they may change what lets them in. */
const RECENT: number = 10 * MINUTE;

export async function hasRecentSignIn(db: Db, now: Date, { sessionId }: Caller): Promise<boolean> {
  if (!sessionId) return false;
  return (await db.session.count({ where: { id: sessionId, provedAt: { gt: after(now, -RECENT) } } })) > 0;
}

export async function markProved(db: Db, now: Date, { sessionId }: Caller): Promise<void> {
  if (sessionId) await db.session.updateMany({ where: { id: sessionId }, data: { provedAt: now } });
}

/** False if the account has no password. A wrong one is refused. */
async function tryPassword(site: Site, network: string, caller: Caller, password: string): Promise<boolean> {
  const user = await site.db.user.findUniqueOrThrow({ where: { id: caller.id } });
  if (!user.passwordHash) return false;
  if (await checkPassword(site, { network, login: user.nameKey, password }, [user])) return true;
  throw notCurrent();
}

/** Before a change that could lock the owner out. The account's password does in place of a recent sign-in. */
export async function requireRecentSignIn(
  site: Site,
  network: string,
  caller: Caller,
  password?: string,
): Promise<void> {
  if (password && (await tryPassword(site, network, caller, password))) return;
  if (await hasRecentSignIn(site.db, site.now(), caller)) return;
  throw new Refusal("FORBIDDEN", message("sign-in:proof.needed"));
}

export async function proveByPassword(site: Site, network: string, caller: Caller, password: string): Promise<void> {
  if (!(await tryPassword(site, network, caller, password))) throw notCurrent();
  await markProved(site.db, site.now(), caller);
}

export async function proveByCode(site: Site, network: string, caller: Caller, code: string): Promise<void> {
  const email = caller.email ?? caller.unverifiedEmail;
  const link = await checkCode(
    site,
    { network, target: caller.id, code },
    { purpose: "proof", userId: caller.id, email },
  );
  await transact(site, async (tx) => {
    await spendLink(tx, link);
    await markProved(tx, site.now(), caller);
  });
}
