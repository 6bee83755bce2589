import type { Db } from "@/server/platform/db/database";
import { transact } from "@/server/platform/db/transaction";
import type { Site } from "@/server/platform/site";

/** One change to an owner's variants at a time, so that names stay distinct, versions count up and quotas hold. */
export function changeVariants<Result>(
  site: Site,
  ownerId: string,
  change: (tx: Db) => Promise<Result>,
): Promise<Result> {
  return transact(site, async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`variants ${ownerId}`}))`;
    return change(tx);
  });
}
