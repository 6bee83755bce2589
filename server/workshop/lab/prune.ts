import type { Prisma } from "@/server/platform/db/generated/client";
import { deleteInBatches } from "@/server/platform/housekeeping";
import type { Site } from "@/server/platform/site";
import { after, DAY } from "@/server/platform/time";
import { LAB_QUOTAS } from "./quotas";

export function pruneLabRuns({ db, now }: Site): Promise<void> {
  const olderThan = (days: number): Prisma.LabRunWhereInput => ({ createdAt: { lt: after(now(), -days * DAY) } });
  const where: Prisma.LabRunWhereInput = {
    OR: [
      { ...olderThan(1), OR: [{ ownerId: null }, { status: { not: "done" } }] },
      { ...olderThan(LAB_QUOTAS.days), isShared: false, variantId: null },
    ],
  };
  return deleteInBatches((limit) => db.labRun.deleteMany({ where, limit }));
}
