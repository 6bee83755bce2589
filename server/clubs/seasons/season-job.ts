import { z } from "zod";
import type { Db } from "@/server/platform/db/database";
import { defineJob, type JobKind } from "@/server/platform/jobs/kind";
import { enqueue, makeJob } from "@/server/platform/jobs/queue";
import type { Site } from "@/server/platform/site";
import { DAY, MINUTE, SECOND } from "@/server/platform/time";

/** It says only which season to look at, so it may run any number of times. One that is given up is queued again hourly. */
export const seasonKind: JobKind<{ seasonId: string }> = defineJob({
  name: "season",
  schema: z.object({ seasonId: z.string() }),
  concurrency: 1,
  timeLimitMs: 5 * MINUTE,
  retries: { firstWaitMs: 2 * SECOND, longestWaitMs: 10 * MINUTE, giveUpAfterMs: DAY },
});

export function wakeSeasons(site: Site, tx: Db, ids: readonly string[], at = site.now()): Promise<void> {
  return enqueue(
    site,
    tx,
    ids.map((seasonId) => makeJob(seasonKind, { seasonId }, at)),
  );
}
