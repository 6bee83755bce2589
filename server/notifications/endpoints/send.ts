import { english } from "@/messages/languages";
import { message } from "@/messages/message";
import { noticeJob } from "@/server/matches/store/notice";
import type { Endpoint } from "@/server/platform/db/generated/client";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import { JobBlocked, JobRefused } from "@/server/platform/jobs/failures";
import type { ClaimedJob } from "@/server/platform/jobs/kind";
import { enqueue, postponeJob } from "@/server/platform/jobs/queue";
import { type Outgoing, POST_PATIENCE, postGuarded } from "@/server/platform/outbound/post";
import type { Site } from "@/server/platform/site";
import { after, DAY, describeDuration, SECOND } from "@/server/platform/time";
import { judgeReply, type PostResult } from "./outcome";

/** Longer than any post takes. It lapses by itself if the process dies. */
const RESERVATION = POST_PATIENCE + 5 * SECOND;
const THROTTLE_PATIENCE = 2 * DAY;

/**
 * An address gets one post at a time, from all instances and whoever added it, so one that hangs holds a single slot.
 * Returns null if it is now reserved for the caller, and otherwise how long to wait.
 */
async function reserve({ db, now }: Site, { id, urlHash }: Endpoint): Promise<number | null> {
  const { count } = await db.endpoint.updateMany({
    where: { urlHash, OR: [{ pausedUntil: null }, { pausedUntil: { lte: now() } }] },
    data: { pausedUntil: after(now(), RESERVATION) },
  });
  if (count > 0) return null;
  const latest = await db.endpoint.findUnique({ where: { id }, select: { pausedUntil: true } });
  const leftMs = (latest?.pausedUntil?.getTime() ?? 0) - now().getTime();
  // A post that is under way usually ends long before its reservation does.
  return leftMs > RESERVATION ? leftMs : SECOND;
}

/** Posts to a reserved address, and notes how it went. */
async function post(site: Site, endpoint: Endpoint, outgoing: Outgoing, isTest: boolean): Promise<PostResult> {
  const { id, urlHash, userId, format } = endpoint;
  const result = judgeReply(format, await postGuarded(site, new URL(endpoint.url), outgoing), site.now());
  const now = site.now();
  const { outcome, status, pauseMs } = result;
  await transact(site, async (tx) => {
    await tx.endpoint.updateMany({ where: { urlHash }, data: { pausedUntil: pauseMs ? after(now, pauseMs) : null } });
    const last = { lastTriedAt: now, lastOutcome: outcome, lastStatus: status };
    await tx.endpoint.updateMany({ where: { id }, data: outcome === "delivered" ? { ...last, goneAt: null } : last });
    if (outcome !== "gone") return;
    const { count } = await tx.endpoint.updateMany({ where: { id, goneAt: null }, data: { goneAt: now } });
    // Whoever tests sees the answer. A subscription ends when its user withdraws it, so only their settings say so.
    if (count > 0 && !isTest && format !== "push") {
      await enqueue(site, tx, [noticeJob({ type: "channelGone", userId, endpointId: id }, now)]);
    }
  });
  return result;
}

/** It names the host alone, since admins read it and the rest of the address is a secret. */
function errorFor({ url }: Endpoint, { outcome, status, pauseMs }: PostResult, isOverdue: boolean): Error {
  const detail = `${new URL(url).host}: ${english(message(`channels:outcome.${outcome}`, { status: String(status) }))}`;
  if (outcome === "throttled" && !isOverdue) return new JobBlocked(detail, pauseMs);
  const passes = outcome === "failing" || outcome === "unreachable" || outcome === "timedOut";
  return passes ? new Error(detail) : new JobRefused(detail, { isFinal: true });
}

/** True if it was delivered. Otherwise the job has been put off or the endpoint switched off, or it throws for a retry. */
export async function sendInJob(site: Site, job: ClaimedJob, endpoint: Endpoint, outgoing: Outgoing): Promise<boolean> {
  const waitMs = await reserve(site, endpoint);
  if (waitMs !== null) {
    await postponeJob(site.db, job, after(site.now(), waitMs));
    return false;
  }
  const result = await post(site, endpoint, outgoing, false);
  if (result.outcome === "delivered" || result.outcome === "gone") return result.outcome === "delivered";
  throw errorFor(endpoint, result, after(job.dueSince, THROTTLE_PATIENCE) <= site.now());
}

/** Past the queue, for somebody who is waiting to see the answer. One that gets through switches the endpoint on again. */
export async function sendNow(site: Site, endpoint: Endpoint, outgoing: Outgoing): Promise<PostResult> {
  const waitMs = await reserve(site, endpoint);
  if (waitMs === null) return post(site, endpoint, outgoing, true);
  throw new Refusal(
    "TOO_MANY_REQUESTS",
    waitMs > SECOND
      ? message("channels:test.paused", { wait: describeDuration(waitMs) })
      : message("channels:test.busy"),
  );
}
