import type { Caller } from "@/server/accounts/authenticate";
import {
  type AddedWebhook,
  prepareWebhook,
  type WebhookInput,
} from "@/server/notifications/channels/webhook/new-webhook";
import type { LastResult } from "@/server/notifications/endpoints/view";
import {
  type Audience,
  removeSharedChannel,
  setSharedChannel,
  testSharedChannel,
} from "@/server/notifications/shared-channels";
import type { Site } from "@/server/platform/site";
import { changeAsOrganiser, requireMember, requireOrganiser } from "./access";

export const audienceOf = (clubId: string): Audience => `club:${clubId}`;

export async function addClubChannel(
  site: Site,
  caller: Caller,
  id: string,
  input: WebhookInput,
): Promise<AddedWebhook> {
  requireOrganiser(await requireMember(site.db, id, caller));
  const webhook = await prepareWebhook(site, caller, input);
  return changeAsOrganiser(site, caller, id, (tx) => setSharedChannel(tx, audienceOf(id), webhook));
}

export async function testClubChannel(site: Site, caller: Caller, id: string): Promise<LastResult> {
  requireOrganiser(await requireMember(site.db, id, caller));
  return testSharedChannel(site, caller, audienceOf(id));
}

export const removeClubChannel = (site: Site, caller: Caller, id: string): Promise<void> =>
  changeAsOrganiser(site, caller, id, (tx) => removeSharedChannel(tx, audienceOf(id)));
