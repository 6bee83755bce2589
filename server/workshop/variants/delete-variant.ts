import type { Caller } from "@/server/accounts/authenticate";
import type { Db } from "@/server/platform/db/database";
import type { Site } from "@/server/platform/site";
import { requireOwnVariant } from "./access";
import { changeVariants } from "./change-variants";

/** A version that a match or a challenge was made under stays for them, without its notes. */
async function remove(tx: Db, id: string): Promise<void> {
  // It waits for a match that is being created, so that the next statement sees that match.
  await tx.$executeRaw`SELECT FROM "Ruleset" WHERE scope = ${id} FOR UPDATE`;
  await tx.variant.delete({ where: { id } });
  await tx.ruleset.deleteMany({ where: { scope: id, matches: { none: {} }, challenges: { none: {} } } });
  await tx.ruleset.updateMany({ where: { scope: id }, data: { description: "" } });
}

export const deleteVariant = (site: Site, owner: Caller, id: string): Promise<void> =>
  changeVariants(site, owner.id, async (tx) => remove(tx, (await requireOwnVariant(tx, owner, id)).id));

export function deleteEveryVariant(site: Site, _db: Db, { caller }: { caller: Caller }): Promise<void> {
  return changeVariants(site, caller.id, async (tx) => {
    for (const { id } of await tx.variant.findMany({ where: { ownerId: caller.id } })) await remove(tx, id);
  });
}
