import { message } from "@/messages/message";
import { Refusal } from "@/server/platform/errors";
import { judgeUrl, literalIp } from "@/server/platform/outbound/address-rule";
import { findPublicIps } from "@/server/platform/outbound/resolve";
import type { Site } from "@/server/platform/site";

export const LONGEST_URL = 2000;

function readUrl(typed: string): URL {
  // Chat apps put angle brackets around a link, and ntfy shows a topic's address without its scheme.
  const bare = typed.trim().replace(/^<(.*)>$/, "$1");
  const whole = /^[a-z][a-z\d+.-]*:(?!\d)/i.test(bare) ? bare : `https://${bare}`;
  if (/\s/.test(whole) || !URL.canParse(whole)) throw new Refusal("BAD_REQUEST", message("channels:address.notUrl"));
  const url = new URL(whole);
  url.hash = "";
  // Discord has two names, and one channel should be known as one.
  if (url.hostname === "discordapp.com") url.hostname = "discord.com";
  return url;
}

/** Refuses at once what could never be posted to. A name that does not resolve passes, since each post checks again. */
export async function parseEndpointUrl(site: Site, typed: string): Promise<URL> {
  const url = readUrl(typed);
  const verdict = judgeUrl(url, site.config.outboundAllow);
  if (verdict === "listed") return url;
  if (verdict !== "public") throw new Refusal("BAD_REQUEST", message(`channels:address.${verdict}`));
  if (!literalIp(url) && (await findPublicIps(site, url.hostname)) === "notPublic") {
    throw new Refusal("BAD_REQUEST", message("channels:address.notPublic"));
  }
  return url;
}
