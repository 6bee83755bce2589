import { message } from "@/messages/message";
import { audit } from "@/server/platform/audit";
import type { Db } from "@/server/platform/db/database";
import type { Link } from "@/server/platform/db/generated/client";
import { lockName } from "@/server/platform/db/lock-name";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import type { Caller } from "./authenticate";
import { signalAccountChange } from "./events";
import { deadLink, findLink, issueLink, spendLink } from "./links";

const hasAdmin = async (db: Db): Promise<boolean> => (await db.user.count({ where: { isAdmin: true } })) > 0;

/** Null once there is an admin. */
export async function issueFirstAdminLink(site: Site): Promise<string | null> {
  if (await hasAdmin(site.db)) return null;
  return `${site.url}/first-admin/${await issueLink(site.db, site.now(), "firstAdmin", {})}`;
}

async function requireFirstAdminLink(db: Db, now: Date, token: string): Promise<Link> {
  const link = await findLink(db, now, "firstAdmin", token);
  if (link) return link;
  throw (await hasAdmin(db)) ? deadLink() : new Refusal("NOT_FOUND", message("account:firstAdmin.expired"));
}

/** Changes nothing. The page asks before somebody makes an account for the sake of a link that will not work. */
export async function checkFirstAdminLink({ db, now }: Site, token: string): Promise<void> {
  if (await hasAdmin(db)) throw new Refusal("NOT_FOUND", message("account:firstAdmin.exists"));
  await requireFirstAdminLink(db, now(), token);
}

export async function becomeFirstAdmin(site: Site, caller: Caller, token: string): Promise<void> {
  await transact(site, async (tx) => {
    // Each start prints its own link; of two that are used at once, one must lose.
    await lockName(tx, "first admin");
    await spendLink(tx, await requireFirstAdminLink(tx, site.now(), token));
    if (await hasAdmin(tx)) throw new Refusal("CONFLICT", message("account:firstAdmin.exists"));
    await tx.user.update({ where: { id: caller.id }, data: { isAdmin: true } });
    signalAccountChange(site, tx);
    await audit(site, tx, caller, message("audit:becameFirstAdmin"));
  });
}
