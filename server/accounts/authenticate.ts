import { LRUCache } from "lru-cache";
import { z } from "zod";
import { Prisma } from "@/server/platform/db/generated/client";
import { queryRows } from "@/server/platform/db/rows";
import { perSite } from "@/server/platform/per-site";
import type { Site } from "@/server/platform/site";
import { after, SECOND } from "@/server/platform/time";
import { hashToken } from "@/server/platform/tokens";
import { RENEWAL_INTERVAL, readSessionId, SESSION_LIFETIME } from "./session-cookie";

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
  /** As in the User table. */
  readonly language: string | null;
  readonly locale: string | null;
  /** Null for an API token. */
  readonly sessionId: string | null;
  readonly tokenId: string | null;
}

// Nearly every request runs one of these two queries. Prisma would need two round trips for each.
const USER_COLUMNS = Prisma.sql`u.id, u.name, u.email, u."unverifiedEmail", u."isAdmin", u."isGuest", u.language, u.locale`;
const userRow = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  unverifiedEmail: z.string().nullable(),
  isAdmin: z.boolean(),
  isGuest: z.boolean(),
  language: z.string().nullable(),
  locale: z.string().nullable(),
});
const tokenRow = userRow.extend({ tokenId: z.string() });
const sessionRow = userRow.extend({ expiresAt: z.date() });

async function findByToken({ pool }: Site, token: string): Promise<Caller | null> {
  const [row] = await queryRows(
    pool,
    tokenRow,
    Prisma.sql`
      SELECT ${USER_COLUMNS}, t.id AS "tokenId" FROM "ApiToken" t JOIN "User" u ON u.id = t."userId"
      WHERE t."tokenHash" = ${hashToken(token)} AND u."suspendedAt" IS NULL`,
  );
  return row ? { ...row, sessionId: null } : null;
}

/** Using a sign-in renews it. */
async function findBySession({ db, pool, now, log }: Site, sessionId: string): Promise<Caller | null> {
  const [row] = await queryRows(
    pool,
    sessionRow,
    Prisma.sql`
      SELECT ${USER_COLUMNS}, s."expiresAt" FROM "Session" s JOIN "User" u ON u.id = s."userId"
      WHERE s.id = ${sessionId} AND u."suspendedAt" IS NULL`,
  );
  if (!row || row.expiresAt <= now()) return null;
  const { expiresAt, ...user } = row;
  if (expiresAt <= after(now(), SESSION_LIFETIME - RENEWAL_INTERVAL)) {
    await db.session
      .updateMany({ where: { id: sessionId }, data: { expiresAt: after(now(), SESSION_LIFETIME) } })
      .catch((err: unknown) => log.warn({ err }, "Could not renew a sign-in"));
  }
  return { ...user, sessionId, tokenId: null };
}

/** Asks the database every time, so that signing out takes effect at once on every instance. */
export async function authenticate(site: Site, { authorization, cookie }: Credentials): Promise<Caller | null> {
  // Other schemes, such as a proxy's Basic, are not meant for us.
  const [, token] = /^bearer\s+(.*)$/i.exec(authorization?.trim() ?? "") ?? [];
  if (token !== undefined) return findByToken(site, token);
  const sessionId = await readSessionId(site, cookie);
  return sessionId ? findBySession(site, sessionId) : null;
}

/** The key is the headers that the caller sent. */
const recentCallers = perSite(({ signals }) => {
  const callers = new LRUCache<string, Caller>({ max: 10_000, ttl: 5 * SECOND });
  signals.on("accountChanged", () => callers.clear());
  return callers;
});

/** Like `authenticate`, but the answer may be up to five seconds old. */
export async function authenticateCached(site: Site, credentials: Credentials): Promise<Caller | null> {
  const key = `${credentials.authorization}\n${credentials.cookie}`;
  const known = recentCallers(site).get(key);
  if (known) return known;
  const caller = await authenticate(site, credentials);
  if (caller) recentCallers(site).set(key, caller);
  return caller;
}
