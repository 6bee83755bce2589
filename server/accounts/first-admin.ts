import { audit } from "@/server/platform/audit";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import type { Caller } from "./authenticate";
import { issueLink, requireLink, spendLink } from "./links";

/** Null once there is an admin. */
export async function issueFirstAdminLink(site: Site): Promise<string | null> {
  if ((await site.db.user.count({ where: { isAdmin: true } })) > 0) return null;
  return `${site.url}/first-admin/${await issueLink(site.db, site.now(), "firstAdmin", {})}`;
}

export async function becomeFirstAdmin(site: Site, caller: Caller, token: string): Promise<void> {
  await transact(site, async (tx) => {
    // Each start prints its own link; of two that are used at once, one must lose.
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('first admin'))`;
    await spendLink(tx, await requireLink(tx, site.now(), "firstAdmin", token));
    if ((await tx.user.count({ where: { isAdmin: true } })) > 0) {
      throw new Refusal("CONFLICT", "This site has an admin already.");
    }
    await tx.user.update({ where: { id: caller.id }, data: { isAdmin: true } });
    await audit(site, tx, caller, "Became the first admin.");
  });
}
