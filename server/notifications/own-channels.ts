import { z } from "zod";
import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import type { Adoption } from "@/server/accounts/events";
import type { Db } from "@/server/platform/db/database";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { MOST_SUBSCRIPTIONS, testPush } from "./channels/push/subscriptions";
import { type AddedWebhook, describeAdded, prepareWebhook, type WebhookInput } from "./channels/webhook/new-webhook";
import { testWebhook } from "./channels/webhook/test-webhook";
import { noteHasEndpoints, ownedBy } from "./endpoints/targets";
import { channelView, type LastResult, presentEndpoint } from "./endpoints/view";

// The browsers and webhooks at which one person gets their own notices.

const MOST_WEBHOOKS = 10;

export const ownChannel = channelView.extend({
  /** The browser and system of a subscription, as its sign-in describes them. */
  device: z.string().nullable(),
  isThisDevice: z.boolean(),
});
export type OwnChannel = z.infer<typeof ownChannel>;

const noSuchChannel = (): Refusal => new Refusal("NOT_FOUND", message("channels:noSuchChannel"));

/** Those that are switched off too. */
export async function listChannels({ db, now }: Site, caller: Caller): Promise<OwnChannel[]> {
  const endpoints = await db.endpoint.findMany({
    where: ownedBy(caller.id, now()),
    include: { session: { select: { device: true } } },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  });
  return endpoints.map((endpoint) => ({
    ...presentEndpoint(endpoint),
    device: endpoint.session?.device || null,
    isThisDevice: caller.sessionId !== null && endpoint.sessionId === caller.sessionId,
  }));
}

/** An address that is added again keeps its id and its secret, and is switched on. */
export async function addWebhook(site: Site, caller: Caller, input: WebhookInput): Promise<AddedWebhook> {
  const webhook = await prepareWebhook(site, caller, input);
  return transact(site, async (tx) => {
    await noteHasEndpoints(tx, caller.id);
    const own = await tx.endpoint.findMany({ where: { userId: caller.id, audience: null, format: { not: "push" } } });
    const same = own.find(({ urlHash }) => urlHash === webhook.urlHash);
    if (!same && own.length >= MOST_WEBHOOKS) {
      throw new Refusal("BAD_REQUEST", message("channels:tooMany", { most: MOST_WEBHOOKS }));
    }
    if (same) await tx.endpoint.deleteMany({ where: { id: same.id } });
    const kept = same?.format === webhook.format && { id: same.id, secret: same.secret };
    const data = { ...webhook, ...kept, pausedUntil: same?.pausedUntil };
    await tx.endpoint.createMany({ data });
    return describeAdded(data);
  });
}

export async function removeChannel({ db }: Site, caller: Caller, id: string): Promise<void> {
  const { count } = await db.endpoint.deleteMany({ where: { id, userId: caller.id, audience: null } });
  if (count === 0) throw noSuchChannel();
}

export async function testChannel(site: Site, caller: Caller, id: string): Promise<LastResult> {
  const endpoint = await site.db.endpoint.findFirst({ where: { id, ...ownedBy(caller.id, site.now()) } });
  if (!endpoint) throw noSuchChannel();
  return (endpoint.format === "push" ? testPush : testWebhook)(site, caller, endpoint);
}

/** As when they are added by hand, a new browser replaces the oldest, and a new webhook replaces none that is `known`. */
async function keepWithinLimits(tx: Db, userId: string, known: readonly string[]): Promise<void> {
  const own = await tx.endpoint.findMany({ where: { userId, audience: null }, orderBy: { createdAt: "desc" } });
  const browsers = own.filter(({ format }) => format === "push");
  const webhooks = own
    .filter(({ format }) => format !== "push")
    .sort((a, b) => Number(known.includes(b.urlHash)) - Number(known.includes(a.urlHash)));
  const surplus = [...browsers.slice(MOST_SUBSCRIPTIONS), ...webhooks.slice(MOST_WEBHOOKS)];
  await tx.endpoint.deleteMany({ where: { id: { in: surplus.map(({ id }) => id) } } });
}

/**
 * A guest's own channels would hear all of the account's news, so they come along only from the browser that signs in.
 * A group's channel hears only of that group, and always does.
 */
export async function adoptChannels(_site: Site, tx: Db, { guestId, userId, isSameBrowser }: Adoption): Promise<void> {
  await tx.endpoint.updateMany({ where: { userId: guestId, audience: { not: null } }, data: { userId } });
  if (!isSameBrowser) return;
  const own = await tx.endpoint.findMany({ where: { userId, audience: null }, select: { urlHash: true } });
  const known = own.map(({ urlHash }) => urlHash);
  await tx.endpoint.deleteMany({ where: { userId: guestId, urlHash: { in: known } } });
  const { count } = await tx.endpoint.updateMany({
    where: { userId: guestId, OR: [{ sessionId: null }, { session: { userId } }] },
    data: { userId },
  });
  if (count === 0) return;
  await noteHasEndpoints(tx, userId);
  await keepWithinLimits(tx, userId, known);
}

/** A webhook belongs to no sign-in, so it would go on telling whoever made the account what its owner does. */
export async function removeEveryChannel(_site: Site, tx: Db, { userId }: { userId: string }): Promise<void> {
  await tx.endpoint.deleteMany({ where: { userId } });
}

/** A browser's subscription outlasts a new sign-in there only if it is the same person's, as a guest's always is. */
export async function keepSubscription(
  _site: Site,
  tx: Db,
  { oldId, newId, userId }: { oldId: string; newId: string; userId: string },
): Promise<void> {
  const where = { sessionId: oldId, OR: [{ userId }, { user: { isGuest: true } }] };
  await tx.endpoint.updateMany({ where, data: { sessionId: newId } });
}
