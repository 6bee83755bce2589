import { z } from "zod";
import { type Message, message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import type { Db } from "@/server/platform/db/database";
import type { Endpoint } from "@/server/platform/db/generated/client";
import { Refusal } from "@/server/platform/errors";
import { defineJob, type RunningJob } from "@/server/platform/jobs/kind";
import { enqueue, makeJob } from "@/server/platform/jobs/queue";
import { POSTING_JOB } from "@/server/platform/outbound/job-settings";
import type { Site } from "@/server/platform/site";
import { writeWebhook } from "./channels/webhook/formats";
import { type AddedWebhook, describeAdded, type NewWebhook } from "./channels/webhook/new-webhook";
import { testWebhook } from "./channels/webhook/test-webhook";
import { sendInJob } from "./endpoints/send";
import { channelView, type LastResult, presentEndpoint } from "./endpoints/view";
import { wordsFor } from "./reader";

// A group, such as a match or a club, may have one chat channel. The group's own topic decides who may see or change it.

/** Names the group, as `club:ID`. */
export type Audience = `${string}:${string}`;

export const sharedChannel = channelView.extend({ addedBy: z.string() });
export type SharedChannel = z.infer<typeof sharedChannel>;

const storedMessage = z.custom<Message>((value) => z.object({ key: z.string() }).safeParse(value).success);

/** It is stored while it waits, so its keys must stay in the catalogue. Its parameters are made safe when it is posted. */
const announcement = z.object({ title: storedMessage, lines: z.array(storedMessage).readonly(), path: z.string() });
export type Announcement = z.infer<typeof announcement>;

const queuedAnnouncement = announcement.extend({ endpointId: z.string() });

export const announcementKind = defineJob({ name: "announcement", schema: queuedAnnouncement, ...POSTING_JOB });

/** Takes what `prepareWebhook` made, and replaces the channel that the group had. It goes when its adder's account does. */
export async function setSharedChannel(tx: Db, audience: Audience, webhook: NewWebhook): Promise<AddedWebhook> {
  await removeSharedChannel(tx, audience);
  await tx.endpoint.createMany({ data: { ...webhook, audience } });
  return describeAdded(webhook);
}

/** Call it too when the group is deleted. */
export async function removeSharedChannel(tx: Db, audience: Audience): Promise<void> {
  await tx.endpoint.deleteMany({ where: { audience } });
}

export async function describeSharedChannel(db: Db, audience: Audience): Promise<SharedChannel | null> {
  const endpoint = await db.endpoint.findUnique({ where: { audience }, include: { user: { select: { name: true } } } });
  return endpoint && { ...presentEndpoint(endpoint), addedBy: endpoint.user.name };
}

export async function testSharedChannel(site: Site, caller: Caller, audience: Audience): Promise<LastResult> {
  const endpoint = await site.db.endpoint.findUnique({ where: { audience } });
  if (!endpoint) throw new Refusal("NOT_FOUND", message("channels:noSuchChannel"));
  return testWebhook(site, caller, endpoint);
}

/** Nothing is posted for somebody who is suspended. */
export const findSharedEndpoint = (db: Db, which: { id: string } | { audience: Audience }): Promise<Endpoint | null> =>
  db.endpoint.findFirst({ where: { ...which, goneAt: null, user: { suspendedAt: null } } });

/** Call it in the transaction that makes the news true: it is then queued exactly once. It does nothing without a channel. */
export async function announce(site: Site, tx: Db, audience: Audience, news: Announcement): Promise<void> {
  const endpoint = await findSharedEndpoint(tx, { audience });
  if (!endpoint) return;
  await enqueue(site, tx, [
    makeJob(announcementKind, { ...news, endpointId: endpoint.id }, site.now(), endpoint.userId),
  ]);
}

export async function postAnnouncement(
  site: Site,
  job: RunningJob<unknown>,
  endpoint: Endpoint,
  { title, lines, path }: Announcement,
  matchId: string | null = null,
): Promise<void> {
  const t = wordsFor(await site.db.user.findUnique({ where: { id: endpoint.userId } }));
  const item = { title: t(title), lines: lines.map((line) => t(line)), url: site.url + path, matchId };
  const outgoing = writeWebhook(site, endpoint, { id: job.id, type: "announcement", t, items: [item] });
  await sendInJob(site, job, endpoint, outgoing);
}

export async function sendAnnouncement(site: Site, job: RunningJob<z.infer<typeof queuedAnnouncement>>): Promise<void> {
  const endpoint = await findSharedEndpoint(site.db, { id: job.payload.endpointId });
  if (endpoint) await postAnnouncement(site, job, endpoint, job.payload);
}
