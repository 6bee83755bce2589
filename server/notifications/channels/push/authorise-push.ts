import { LRUCache } from "lru-cache";
import { getVapidHeaders } from "web-push";
import { perSite } from "@/server/platform/per-site";
import type { Site } from "@/server/platform/site";
import { HOUR } from "@/server/platform/time";
import { getPushKeys } from "./push-keys";

/** How a push service can reach the sender. It must be https or mailto, and Apple refuses localhost. */
const subjectOf = ({ url }: Site): string =>
  url.startsWith("https:") && new URL(url).hostname !== "localhost" ? url : "mailto:afterimage@example.org";

/** Signing is slow, and the library makes a signature that holds for twelve hours. */
const signatures = perSite(() => new LRUCache<string, string>({ max: 100, ttl: HOUR }));

/** The Authorization header that tells a push service which site is sending. */
export async function authorisePush(site: Site, endpointUrl: string): Promise<string> {
  const { publicKey, privateKey } = await getPushKeys(site.db);
  const { origin } = new URL(endpointUrl);
  const key = `${origin} ${publicKey}`;
  const known = signatures(site).get(key);
  if (known) return known;
  const { Authorization } = getVapidHeaders(origin, subjectOf(site), publicKey, privateKey, "aes128gcm");
  signatures(site).set(key, Authorization);
  return Authorization;
}
