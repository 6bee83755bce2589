import { parseCookie, stringifySetCookie } from "cookie";
import { LRUCache } from "lru-cache";
import { decode, encode, type JWT } from "next-auth/jwt";
import { perSite } from "@/server/platform/per-site";
import type { Site } from "@/server/platform/site";
import { DAY, MINUTE, SECOND } from "@/server/platform/time";

/** From a sign-in's latest use. */
export const SESSION_LIFETIME: number = 90 * DAY;
/** A sign-in's cookie and its row are each renewed this often at most. */
export const RENEWAL_INTERVAL: number = DAY;

/** Ours from another port, or under next-auth's own name, which release 0.1.0 used. */
const OTHER_NAME = /^(?:afterimage\.\d+|authjs)\.session-token$/;
const MOST_TRIED = 5;

const isSecure = (siteUrl: string): boolean => siteUrl.startsWith("https:");

/** The prefix keeps neighbouring domains from planting a cookie; browsers allow it over HTTPS only. */
const hostPrefix = (siteUrl: string): string => (isSecure(siteUrl) ? "__Host-" : "");

/** Browsers share a host's cookies among its ports, so the name holds the port. */
export function cookieName(siteUrl: string, purpose: string): string {
  const port = new URL(siteUrl).port || (isSecure(siteUrl) ? 443 : 80);
  return `${hostPrefix(siteUrl)}afterimage.${port}.${purpose}`;
}

export const sessionCookieName = (siteUrl: string): string => cookieName(siteUrl, "session-token");

export interface SessionCookie {
  readonly name: string;
  readonly sessionId: string;
  readonly issuedAt: Date;
}

/** Decrypting costs more than a move. Only the cookie's content is kept: its session is still looked up each time. */
const decrypted = perSite(() => new LRUCache<string, JWT>({ max: 10_000, ttl: 10 * MINUTE }));

async function decrypt(site: Site, name: string, value: string | undefined): Promise<JWT | null> {
  const key = `${name}=${value}`;
  const known = decrypted(site).get(key);
  // By the system's clock, as `decode` judges it.
  if (known && (known.exp ?? 0) * SECOND > Date.now()) return known;
  const token = await decode({ token: value, secret: site.secret, salt: name }).catch(() => null);
  if (token) decrypted(site).set(key, token);
  return token;
}

/** Other names are tried too, so that sign-ins outlast an upgrade or a new port. Another site's cookie does not decrypt. */
export async function readSessionCookie(site: Site, header: string | null | undefined): Promise<SessionCookie | null> {
  if (!header) return null;
  const cookies = parseCookie(header);
  const own = sessionCookieName(site.url);
  const prefix = hostPrefix(site.url);
  const others = Object.keys(cookies)
    .filter((name) => name !== own && name.startsWith(prefix) && OTHER_NAME.test(name.slice(prefix.length)))
    .sort();
  for (const name of [own, ...others.slice(-MOST_TRIED)]) {
    const token = await decrypt(site, name, cookies[name]);
    if (token?.sub) return { name, sessionId: token.sub, issuedAt: new Date((token.iat ?? 0) * SECOND) };
  }
  return null;
}

export const readSessionId = async (site: Site, header: string | null | undefined): Promise<string | null> =>
  (await readSessionCookie(site, header))?.sessionId ?? null;

/** The cookie as next-auth writes it: `pair` is for a Cookie header, and `setCookie` for a response. */
export async function makeSessionCookie(site: Site, sessionId: string): Promise<{ pair: string; setCookie: string }> {
  const name = sessionCookieName(site.url);
  const maxAge = SESSION_LIFETIME / SECOND;
  const value = await encode({ token: { sub: sessionId }, secret: site.secret, salt: name, maxAge });
  const attributes = { maxAge, path: "/", httpOnly: true, sameSite: "lax", secure: isSecure(site.url) } as const;
  return { pair: `${name}=${value}`, setCookie: stringifySetCookie({ name, value, ...attributes }) };
}
