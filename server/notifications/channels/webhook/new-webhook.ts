import { randomBytes } from "node:crypto";
import { z } from "zod";
import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import type { Prisma } from "@/server/platform/db/generated/client";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { hashToken, newId } from "@/server/platform/tokens";
import { LONGEST_URL, parseEndpointUrl } from "../../endpoints/address";
import { WEBHOOK_FORMATS, type WebhookFormat } from "./formats";

export const webhookInput = z.object({ url: z.string().max(LONGEST_URL), format: z.enum(WEBHOOK_FORMATS) });
export type WebhookInput = z.infer<typeof webhookInput>;

/** The secret, which only `json` has, is given this once. */
export const addedWebhook = z.object({ id: z.string(), secret: z.string().optional() });
export type AddedWebhook = z.infer<typeof addedWebhook>;

export type NewWebhook = Prisma.EndpointCreateManyInput;

/** People paste the address of the channel that they are looking at, which would answer 200 and post nothing. */
function requireWebhookPath({ hostname, pathname }: URL, format: WebhookFormat): void {
  const isPage =
    (format === "discord" &&
      /(^|\.)discord\.(com|gg)$/.test(hostname) &&
      !/^\/api\/(v\d+\/)?webhooks\//.test(pathname)) ||
    (format === "slack" && /(^|\.)slack\.com$/.test(hostname) && hostname !== "hooks.slack.com") ||
    (format === "ntfy" && hostname === "ntfy.sh" && !/^\/[\w-]{1,64}$/.test(pathname));
  if (isPage) throw new Refusal("BAD_REQUEST", message("channels:address.notWebhook", { format }));
}

/** Checks the address and counts against the caller's limit, so call it before a transaction. It stores nothing. */
export async function prepareWebhook(
  site: Site,
  caller: Caller,
  { url: typed, format }: WebhookInput,
): Promise<NewWebhook> {
  await site.limits.spend("channelsByUser", caller.id);
  const url = await parseEndpointUrl(site, typed);
  requireWebhookPath(url, format);
  const secret = format === "json" ? `whsec_${randomBytes(32).toString("base64")}` : null;
  const { href } = url;
  return { id: newId(), format, url: href, urlHash: hashToken(href), secret, userId: caller.id, createdAt: site.now() };
}

export const describeAdded = ({ id, secret }: Pick<NewWebhook, "id" | "secret">): AddedWebhook => ({
  id,
  secret: secret ?? undefined,
});
