import type { IncomingMessage, ServerResponse } from "node:http";
import { authenticate } from "@/server/accounts/authenticate";
import {
  makeSessionCookie,
  RENEWAL_INTERVAL,
  readSessionCookie,
  sessionCookieName,
} from "@/server/accounts/session-cookie";
import type { Site } from "@/server/platform/site";
import { after } from "@/server/platform/time";

/** Scripts and pictures may be kept by a shared cache, so they must never set a cookie. */
const STATIC_FILE = /^\/_next\/|^[^?]*\.\w+(?:\?|$)/;

/** Sends a fresh cookie with a page, once the browser's is a day old or has another name. Next.js pages cannot set one. */
export async function renewCookie(site: Site, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { url = "/", headers } = request;
  if (STATIC_FILE.test(url)) return;
  const found = await readSessionCookie(site, headers.cookie);
  if (!found) return;
  const hasOwnName = found.name === sessionCookieName(site.url);
  if (hasOwnName && after(found.issuedAt, RENEWAL_INTERVAL) > site.now()) return;
  const { pair, setCookie } = await makeSessionCookie(site, found.sessionId);
  if (url.startsWith("/api/auth/")) {
    // next-auth sets the cookie itself here, but it knows only one name, and must find the sign-in to end it.
    if (!hasOwnName) headers.cookie = `${pair}; ${headers.cookie}`;
    return;
  }
  // If the database is away, the page says so.
  const caller = await authenticate(site, { cookie: pair }).catch(() => null);
  if (caller) response.appendHeader("Set-Cookie", setCookie);
}
