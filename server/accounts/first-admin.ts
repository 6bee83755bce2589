import { message } from "@/messages/message";
import { audit } from "@/server/platform/audit";
import type { Db } from "@/server/platform/db/database";
import type { Link } from "@/server/platform/db/generated/client";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import type { Caller } from "./authenticate";
import { signalAccountChange } from "./events";
import { deadLink, findLink, issueLink, spendLink } from "./links";

/** Null once there is an admin. */
export async function issueFirstAdminLink(site: Site): Promise<string | null> {
  if ((await site.db.user.count({ where: { isAdmin: true } })) > 0) return null;
  return `${site.url}/first-admin/${await issueLink(site.db, site.now(), "firstAdmin", {})}`;
}

export async function requireFirstAdminLink(db: Db, now: Date, token: string): Promise<Link> {
  const link = await findLink(db, now, "firstAdmin", token);
  const hasAdmin = (await db.user.count({ where: { isAdmin: true } })) > 0;
  if (hasAdmin) throw link ? new Refusal("CONFLICT", message("account:firstAdmin.exists")) : deadLink();
  if (!link) throw new Refusal("NOT_FOUND", message("account:firstAdmin.expired"));
  return link;
}

export async function becomeFirstAdmin(site: Site, caller: Caller, token: string): Promise<void> {
  await transact(site, async (tx) => {
    // Each start prints its own link; of two that are used at once, one must lose.
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('first admin'))`;
    await spendLink(tx, await requireFirstAdminLink(tx, site.now(), token));
    await tx.user.update({ where: { id: caller.id }, data: { isAdmin: true } });
    signalAccountChange(site, tx);
    await audit(site, tx, caller, message("audit:becameFirstAdmin"));
  });
}
