import { z } from "zod";
import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import { changeAsPlayer } from "@/server/matches/play/change-as-player";
import { channelNoticeJob } from "@/server/matches/store/channel-notices";
import type { CancelledMatch } from "@/server/matches/store/events";
import type { Notice } from "@/server/matches/store/notice";
import type { StoredMatch } from "@/server/matches/store/stored-match";
import { loadVisibleMatch, requireSeat } from "@/server/matches/views/access";
import type { Db } from "@/server/platform/db/database";
import { Refusal } from "@/server/platform/errors";
import type { RunningJob } from "@/server/platform/jobs/kind";
import { enqueue } from "@/server/platform/jobs/queue";
import type { Site } from "@/server/platform/site";
import { type AddedWebhook, describeAdded, prepareWebhook, type WebhookInput } from "./channels/webhook/new-webhook";
import { claimEvents } from "./channels/webhook/posted-events";
import type { LastResult } from "./endpoints/view";
import { findNews } from "./news/find-news";
import { matchPath } from "./news/news";
import {
  type Audience,
  describeSharedChannel,
  findSharedEndpoint,
  postAnnouncement,
  removeSharedChannel,
  setSharedChannel,
  sharedChannel,
  testSharedChannel,
} from "./shared-channels";

export const MATCH_AUDIENCE = "match:";
const audienceOf = (matchId: string): Audience => `${MATCH_AUDIENCE}${matchId}`;

export const matchChannel = z.object({ channel: sharedChannel.nullable(), canChange: z.boolean() });

/** Any player may give a match a channel. One that works is for whoever added it, or the host, to change. */
async function canChange(db: Db, match: StoredMatch, caller: Caller): Promise<boolean> {
  const endpoint = await findSharedEndpoint(db, { audience: audienceOf(match.id) });
  const isAdderSeated = match.seats.some(({ userId }) => userId === endpoint?.userId);
  return !isAdderSeated || caller.id === endpoint?.userId || caller.id === match.hostId;
}

async function requireCanChange(db: Db, match: StoredMatch, caller: Caller): Promise<void> {
  if (!(await canChange(db, match, caller))) throw new Refusal("FORBIDDEN", message("channels:match.notYours"));
}

async function loadOwnMatch(db: Db, caller: Caller, id: string): Promise<StoredMatch> {
  const match = await loadVisibleMatch(db, caller, id);
  requireSeat(match, caller);
  return match;
}

export async function describeMatchChannel(
  { db }: Site,
  caller: Caller,
  id: string,
): Promise<z.infer<typeof matchChannel>> {
  const match = await loadOwnMatch(db, caller, id);
  return { channel: await describeSharedChannel(db, audienceOf(id)), canChange: await canChange(db, match, caller) };
}

export async function setMatchChannel(
  site: Site,
  caller: Caller,
  id: string,
  input: WebhookInput,
): Promise<AddedWebhook> {
  await loadOwnMatch(site.db, caller, id);
  const webhook = await prepareWebhook(site, caller, input);
  await changeAsPlayer(site, caller, id, async (tx, match) => {
    const hasEnded = match.status === "finished" || match.status === "cancelled";
    if (hasEnded || !match.policy.sendsNotices) throw new Refusal("BAD_REQUEST", message("channels:match.noNews"));
    await requireCanChange(tx, match, caller);
    await setSharedChannel(tx, audienceOf(id), webhook);
    return { set: { hasChannel: true } };
  });
  return describeAdded(webhook);
}

export async function removeMatchChannel(site: Site, caller: Caller, id: string): Promise<void> {
  await changeAsPlayer(site, caller, id, async (tx, match) => {
    await requireCanChange(tx, match, caller);
    await removeSharedChannel(tx, audienceOf(id));
    return match.hasChannel ? { set: { hasChannel: false } } : null;
  });
}

export async function testMatchChannel(site: Site, caller: Caller, id: string): Promise<LastResult> {
  await requireCanChange(site.db, await loadOwnMatch(site.db, caller, id), caller);
  return testSharedChannel(site, caller, audienceOf(id));
}

export async function announceCancelling(site: Site, tx: Db, { matchId, cause }: CancelledMatch): Promise<void> {
  // Only a match that sends no notices is abandoned.
  if (cause === "abandoned") return;
  const endpoint = await findSharedEndpoint(tx, { audience: audienceOf(matchId) });
  if (!endpoint) return;
  await enqueue(site, tx, [
    channelNoticeJob({ type: "cancelled", matchId, userId: endpoint.userId, cause }, site.now()),
  ]);
}

/** Each attempt asks again whether the notice is true. Nobody's choices or quiet hours apply to a group. */
export async function sendToMatchChannel(site: Site, job: RunningJob<Notice>): Promise<void> {
  const notice = job.payload;
  if (!("matchId" in notice)) return;
  const endpoint = await findSharedEndpoint(site.db, { audience: audienceOf(notice.matchId) });
  const news = endpoint && (await findNews(site, notice))?.forGroup;
  if (!endpoint || !news || (await claimEvents(site, job.id, endpoint, [news.event])).length === 0) return;
  await postAnnouncement(site, job, endpoint, { ...news, path: matchPath(notice.matchId) }, notice.matchId);
}
