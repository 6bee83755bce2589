import type { Caller } from "@/server/accounts/authenticate";
import type { Endpoint } from "@/server/platform/db/generated/client";
import type { Site } from "@/server/platform/site";
import { newId } from "@/server/platform/tokens";
import { sendNow } from "../../endpoints/send";
import type { LastResult } from "../../endpoints/view";
import { wordsFor } from "../../reader";
import { writeWebhook } from "./formats";

export async function testWebhook(site: Site, caller: Caller, endpoint: Endpoint): Promise<LastResult> {
  await site.limits.spend("channelTestsByUser", caller.id);
  const t = wordsFor(caller);
  const lines = [t("channels:test.webhookBody", { name: caller.name })];
  const item = { title: t("channels:test.title"), lines, url: `${site.url}/`, matchId: null };
  return sendNow(site, endpoint, writeWebhook(site, endpoint, { id: newId(), type: "test", t, items: [item] }));
}
