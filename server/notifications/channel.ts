import { z } from "zod";
import { queuedNotice } from "@/server/matches/store/notice";
import { asJson } from "@/server/platform/db/json";
import { transact } from "@/server/platform/db/transaction";
import { handle, type JobHandler, type JobKind, type RunningJob } from "@/server/platform/jobs/kind";
import { enqueue, makeJob } from "@/server/platform/jobs/queue";
import type { Site } from "@/server/platform/site";
import type { News } from "./news/news";
import type { Reader } from "./reader";
import { holdForReader, type Reviewed, reviewNotice } from "./review";

/** The payload of every channel's jobs: the notices that one message tells of, and where it goes. */
export const delivery = z.object({ target: z.string().nullable(), notices: z.array(queuedNotice) });
export type Delivery = z.infer<typeof delivery>;

/** A way to reach people. It needs no rule of its own about stale news, digests or quiet hours. */
export interface Channel {
  /** Its own slots, time limit and retries. */
  readonly kind: JobKind<Delivery>;
  /** The id of each place at which it can reach the reader, such as a device; or null for their only one. */
  findTargets(site: Site, reader: Reader, news: News): Promise<Delivery["target"][]>;
  /** Sends one message, of one or more pieces of news. What it throws decides the retry: see `jobs/failures.ts`. */
  send(site: Site, job: RunningJob<Delivery>, reader: Reader, news: readonly News[]): Promise<void>;
}

/** Two notices may have come to say the same, as when a turn was announced again because its clock started. */
const withoutRepeats = (all: readonly News[]): News[] => [
  ...new Map(all.map((news) => [JSON.stringify([news.matchId, news.title]), news])).values(),
];

async function deliver(site: Site, channel: Channel, job: RunningJob<Delivery>): Promise<void> {
  const wanted: Reviewed[] = [];
  for (const notice of job.payload.notices) {
    const reviewed = await reviewNotice(site, notice);
    if (reviewed) wanted.push(reviewed);
  }
  const payloadOf = (some: readonly Reviewed[]): Delivery => ({
    target: job.payload.target,
    notices: some.map(({ notice }) => notice),
  });
  const [first] = wanted.toSorted((a, b) => Number(a.heldUntil) - Number(b.heldUntil));
  if (!first) return;
  if (first.heldUntil) return holdForReader(site, job, payloadOf(wanted), first);

  const ready = wanted.filter(({ heldUntil, reader }) => !heldUntil && reader.key === first.reader.key);
  const rest = wanted.filter((reviewed) => !ready.includes(reviewed));
  if (rest.length > 0) {
    // A job's id names its message, so what goes at another time needs another job.
    await transact(site, async (tx) => {
      const where = { id: job.id, claim: job.claim };
      const { count } = await tx.job.updateMany({ where, data: { payload: asJson(payloadOf(ready)) } });
      if (count > 0)
        await enqueue(site, tx, [makeJob(channel.kind, payloadOf(rest), site.now(), rest[0]?.reader.user?.id)]);
    });
  }
  await channel.send(site, job, first.reader, withoutRepeats(ready.map(({ news }) => news)));
}

export const handleChannel = (channel: Channel): JobHandler =>
  handle(channel.kind, (site, job) => deliver(site, channel, job));
