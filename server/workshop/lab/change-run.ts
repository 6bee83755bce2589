import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import type { Db } from "@/server/platform/db/database";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { requireWorkshop } from "../variants/access";
import { lockQueue } from "./queue";
import { LAB_QUOTAS } from "./quotas";

export const noSuchRun = (): Refusal => new Refusal("NOT_FOUND", message("lab:error.notFound"));

async function requireOwnRun(db: Db, caller: Caller, id: string): Promise<void> {
  if ((await db.labRun.count({ where: { id, ownerId: caller.id } })) === 0) throw noSuchRun();
}

/** Its process sees the row change, on whichever instance it runs, and stops. It checks no rights. */
export async function cancelRun(db: Db, id: string): Promise<void> {
  await db.labRun.updateMany({ where: { id, status: "running" }, data: { status: "cancelled" } });
}

export async function cancelOwnRun(db: Db, caller: Caller, id: string): Promise<void> {
  await requireOwnRun(db, caller, id);
  await cancelRun(db, id);
}

export async function deleteRun(db: Db, caller: Caller, id: string): Promise<void> {
  await requireOwnRun(db, caller, id);
  await db.labRun.deleteMany({ where: { id } });
}

export async function shareRun(site: Site, caller: Caller, id: string, isShared: boolean): Promise<void> {
  await requireOwnRun(site.db, caller, id);
  if (isShared) await requireWorkshop(site.db, caller);
  await transact(site, async (tx) => {
    await lockQueue(tx);
    const others = await tx.labRun.count({ where: { ownerId: caller.id, isShared: true, id: { not: id } } });
    if (isShared && others >= LAB_QUOTAS.shared) {
      throw new Refusal("BAD_REQUEST", message("lab:error.tooManyShared", { count: LAB_QUOTAS.shared }));
    }
    await tx.labRun.updateMany({ where: { id }, data: { isShared } });
  });
}
