import { transact } from "@/server/platform/db/transaction";
import type { Site } from "@/server/platform/site";
import type { Caller } from "./authenticate";
import { accountClosing, signalAccountChange } from "./events";
import { requireAnotherAdmin } from "./last-admin";
import { requireRecentSignIn } from "./recent-sign-in";

/** Other people's matches stay whole: the seat remains, with no name on it. */
export async function deleteAccount(site: Site, network: string, caller: Caller, password: string): Promise<void> {
  await requireRecentSignIn(site, network, caller, password);
  await transact(site, (tx) => requireAnotherAdmin(tx, caller.id));
  await accountClosing.publish(site, site.db, { caller });
  await transact(site, async (tx) => {
    await requireAnotherAdmin(tx, caller.id);
    await tx.job.deleteMany({ where: { userId: caller.id } });
    await tx.report.updateMany({ where: { reportedId: caller.id }, data: { reportedName: caller.name } });
    await tx.user.deleteMany({ where: { id: caller.id } });
    signalAccountChange(site, tx);
  });
}
