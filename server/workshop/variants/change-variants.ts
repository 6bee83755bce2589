import type { Db } from "@/server/platform/db/database";
import { lockName } from "@/server/platform/db/lock-name";
import { transact } from "@/server/platform/db/transaction";
import type { Site } from "@/server/platform/site";

/** One change to an owner's variants at a time, so that names stay distinct, versions count up and quotas hold. */
export function changeVariants<Result>(
  site: Site,
  ownerId: string,
  change: (tx: Db) => Promise<Result>,
): Promise<Result> {
  return transact(site, async (tx) => {
    await lockName(tx, `variants ${ownerId}`);
    return change(tx);
  });
}
