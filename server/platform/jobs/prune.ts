import { deleteInBatches } from "../housekeeping";
import type { Site } from "../site";
import { after, DAY } from "../time";

/** How long admins can look at a job that was given up. */
const KEPT = 30 * DAY;

export const pruneFailedJobs = ({ db, now }: Site): Promise<void> =>
  deleteInBatches((limit) => db.job.deleteMany({ where: { failedAt: { lt: after(now(), -KEPT) } }, limit }));
