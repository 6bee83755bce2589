import { deleteInBatches } from "@/server/platform/housekeeping";
import type { Site } from "@/server/platform/site";
import { after, DAY } from "@/server/platform/time";

export const pruneLabRuns = ({ db, now }: Site): Promise<void> =>
  deleteInBatches((limit) => db.labRun.deleteMany({ where: { createdAt: { lt: after(now(), -DAY) } }, limit }));
