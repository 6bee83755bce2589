import type { Db } from "@/server/platform/db/database";
import { lockName } from "@/server/platform/db/lock-name";
import { transact } from "@/server/platform/db/transaction";
import type { Site } from "@/server/platform/site";

// Each run queues one job, but a job is only a turn at the lab: it takes whichever run is next by the fair order.
// That order is worked out from the rows, so it is the same on every instance.

/** Held until `tx` ends, by whoever adds a run or takes one. */
export async function lockQueue(tx: Db): Promise<void> {
  await lockName(tx, "lab");
}

/** The ids of the waiting runs, the next first. Owners take turns, beginning with the one served longest ago. */
export async function listWaiting(db: Db): Promise<string[]> {
  const unfinished = await db.labRun.findMany({
    where: { status: "running" },
    select: { id: true, ownerId: true, jobId: true },
    orderBy: [{ startedAt: { sort: "asc", nulls: "last" } }, { createdAt: "asc" }, { id: "asc" }],
  });
  const served = await db.labRun.groupBy({
    by: ["ownerId"],
    where: { ownerId: { in: unfinished.flatMap(({ ownerId }) => ownerId ?? []) } },
    _max: { startedAt: true },
  });
  const servedAt = new Map(served.map(({ ownerId, _max }) => [ownerId, _max.startedAt?.getTime()]));
  const rounds = new Map<string | null, number>();
  return unfinished
    .map(({ id, ownerId, jobId }) => {
      const round = rounds.get(ownerId) ?? 0;
      rounds.set(ownerId, round + 1);
      return { id, jobId, round, servedAt: servedAt.get(ownerId) ?? 0 };
    })
    .filter(({ jobId }) => jobId === null)
    .sort((a, b) => a.round - b.round || a.servedAt - b.servedAt)
    .map(({ id }) => id);
}

/** The run that a job is to work on: the one that it had before a restart, or else the next. Null if none waits. */
export const takeRun = (site: Site, jobId: string): Promise<string | null> =>
  transact(site, async (tx) => {
    await lockQueue(tx);
    const own = await tx.labRun.findFirst({ where: { status: "running", jobId }, select: { id: true } });
    const id = own?.id ?? (await listWaiting(tx))[0];
    if (id === undefined) return null;
    await tx.labRun.updateMany({ where: { id }, data: { jobId, startedAt: site.now() } });
    return id;
  });
