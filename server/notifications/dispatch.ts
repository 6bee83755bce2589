import { z } from "zod";
import { noticeKind, type QueuedNotice, queuedNotice } from "@/server/matches/store/notice";
import type { Db } from "@/server/platform/db/database";
import { Prisma } from "@/server/platform/db/generated/client";
import { queryRows } from "@/server/platform/db/rows";
import { transact } from "@/server/platform/db/transaction";
import type { RunningJob } from "@/server/platform/jobs/kind";
import { enqueue, makeJob, type NewJob, turnJobInto } from "@/server/platform/jobs/queue";
import type { Site } from "@/server/platform/site";
import type { Channel, Delivery } from "./channel";
import { holdForReader, type Reviewed, reviewNotice } from "./review";

/** In one message. More make a second one. */
const MOST_MERGED = 100;

/** By the id of the job that holds each. */
type ReadyNotices = ReadonlyMap<string, Reviewed>;

interface Route {
  readonly channel: Channel;
  readonly target: Delivery["target"];
  readonly jobIds: string[];
}

/** The reader's other turns go with a turn, and all that was held back goes with a notice that was. */
async function gather(site: Site, jobId: string, first: Reviewed): Promise<ReadyNotices> {
  const { notice, reader } = first;
  const ready = new Map([[jobId, first]]);
  if (!reader.user || !(notice.wasHeld || notice.type === "turn")) return ready;
  const alike = notice.wasHeld
    ? { payload: { path: ["wasHeld"], equals: true } }
    : { payload: { path: ["type"], equals: "turn" }, isHeld: false };
  const others = await site.db.job.findMany({
    where: { ...alike, kind: noticeKind.name, userId: reader.user.id, failedAt: null, id: { not: jobId } },
    orderBy: { runAt: "asc" },
    take: MOST_MERGED - 1,
  });
  for (const { id, payload } of others) {
    const other = queuedNotice.safeParse(payload).data;
    const reviewed = other && (await reviewNotice(site, other));
    if (reviewed && !reviewed.heldUntil && reviewed.reader.key === reader.key) ready.set(id, reviewed);
  }
  return ready;
}

async function findRoutes(site: Site, channels: readonly Channel[], ready: ReadyNotices): Promise<Route[]> {
  const routes: Route[] = [];
  for (const channel of channels) {
    for (const [jobId, { reader, news }] of ready) {
      for (const target of await channel.findTargets(site, reader, news)) {
        const known = routes.find((route) => route.channel === channel && route.target === target);
        if (known) known.jobIds.push(jobId);
        else routes.push({ channel, target, jobIds: [jobId] });
      }
    }
  }
  return routes;
}

/** Returns those that no other job had taken. Rows are locked in one order, so two such jobs cannot deadlock. */
async function takeJobs(tx: Db, ids: readonly string[]): Promise<string[]> {
  const query = Prisma.sql`
    DELETE FROM "Job" WHERE id = ANY(ARRAY(
      SELECT id FROM "Job" WHERE id = ANY(${ids}::text[]) AND kind = ${noticeKind.name} ORDER BY id FOR UPDATE))
    RETURNING id`;
  return (await queryRows(tx, z.object({ id: z.string() }), query)).map(({ id }) => id);
}

/** Drops a notice that is due, holds it, or hands it to each of its reader's channels. */
export async function dispatchNotice(
  site: Site,
  channels: readonly Channel[],
  job: RunningJob<QueuedNotice>,
): Promise<void> {
  const reviewed = await reviewNotice(site, job.payload);
  if (!reviewed) return;
  if (reviewed.heldUntil) return holdForReader(site, job, reviewed.notice, reviewed);
  const ready = await gather(site, job.id, reviewed);
  const routes = await findRoutes(site, channels, ready);
  const userId = reviewed.reader.user?.id;
  if (ready.size === 1 && routes.length <= 1) {
    // The usual case needs no transaction. The worker looks for more as soon as this job ends.
    for (const { channel, target } of routes) {
      await turnJobInto(site, job, makeJob(channel.kind, { target, notices: [reviewed.notice] }, site.now(), userId));
    }
    return;
  }
  // One transaction, so that no notice is lost or handed over twice.
  await transact(site, async (tx) => {
    const taken = await takeJobs(tx, [...ready.keys()]);
    const deliveries = routes.flatMap(({ channel, target, jobIds }): NewJob[] => {
      const notices = jobIds.flatMap((id) => (taken.includes(id) && ready.get(id)?.notice) || []);
      return notices.length > 0 ? [makeJob(channel.kind, { target, notices }, site.now(), userId)] : [];
    });
    await enqueue(site, tx, deliveries);
  });
}
