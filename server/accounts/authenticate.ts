import { LRUCache } from "lru-cache";
import { getToken } from "next-auth/jwt";
import { perSite } from "@/server/platform/per-site";
import type { Site } from "@/server/platform/site";
import { SECOND } from "@/server/platform/time";
import { hashToken } from "@/server/platform/tokens";

export interface Credentials {
  readonly authorization?: string | null;
  readonly cookie?: string | null;
}

/** Who is making a request. */
export interface Caller {
  readonly id: string;
  readonly name: string;
  /** Verified, or null. */
  readonly email: string | null;
  readonly unverifiedEmail: string | null;
  readonly isAdmin: boolean;
  readonly isGuest: boolean;
  /** Null for an API token. */
  readonly sessionId: string | null;
  readonly tokenId: string | null;
}

/** The __Host- prefix keeps neighbouring domains from planting a cookie; browsers allow it over HTTPS only. */
export const sessionCookieName = (siteUrl: string): string =>
  `${siteUrl.startsWith("https:") ? "__Host-" : ""}authjs.session-token`;

export async function readSessionId(site: Site, cookie: string | null | undefined): Promise<string | null> {
  if (!cookie) return null;
  const token = await getToken({
    req: { headers: { cookie } },
    secret: site.secret,
    cookieName: sessionCookieName(site.url),
  });
  return token?.sub ?? null;
}

/** Asks the database every time, so that signing out takes effect at once on every instance. */
export async function authenticate(site: Site, { authorization, cookie }: Credentials): Promise<Caller | null> {
  // Other schemes, such as a proxy's Basic, are not meant for us.
  const [, token] = /^bearer\s+(.*)$/i.exec(authorization?.trim() ?? "") ?? [];
  if (token !== undefined) {
    const [caller] = await site.db.$queryRaw<Caller[]>`
      SELECT u.id, u.name, u.email, u."unverifiedEmail", u."isAdmin", u."isGuest", NULL::text AS "sessionId",
        t.id AS "tokenId"
      FROM "ApiToken" t JOIN "User" u ON u.id = t."userId" WHERE t."tokenHash" = ${hashToken(token)} AND u."suspendedAt" IS NULL`;
    return caller ?? null;
  }
  const sessionId = await readSessionId(site, cookie);
  if (!sessionId) return null;
  const [caller] = await site.db.$queryRaw<Caller[]>`
    SELECT u.id, u.name, u.email, u."unverifiedEmail", u."isAdmin", u."isGuest", s.id AS "sessionId",
      NULL::text AS "tokenId"
    FROM "Session" s JOIN "User" u ON u.id = s."userId"
    WHERE s.id = ${sessionId} AND u."suspendedAt" IS NULL AND s."expiresAt" > ${site.now().toISOString()}::timestamptz`;
  return caller ?? null;
}

/** By the header that they signed in with. */
const recentCallers = perSite(({ signals }) => {
  const callers = new LRUCache<string, Caller>({ max: 10_000, ttl: 5 * SECOND });
  signals.on("accountChanged", () => callers.clear());
  return callers;
});

/** Like `authenticate`, but content with an answer from the last few seconds. */
export async function recognise(site: Site, credentials: Credentials): Promise<Caller | null> {
  const key = `${credentials.authorization}\n${credentials.cookie}`;
  const known = recentCallers(site).get(key);
  if (known) return known;
  const caller = await authenticate(site, credentials);
  if (caller) recentCallers(site).set(key, caller);
  return caller;
}
