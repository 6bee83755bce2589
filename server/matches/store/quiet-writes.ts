import { Prisma } from "@/server/platform/db/generated/client";
import { execute } from "@/server/platform/db/rows";
import type { Site } from "@/server/platform/site";
import { matchCache } from "./cache";
import { dueAt } from "./due";
import { explainSkipped, retryWhileLocked } from "./locks";
import type { StoredMatch, StoredSeat } from "./stored-match";

// Writes that no other viewer could notice, and that therefore leave the revision alone.

/**
 * `update` takes the match's id from `locked`. It is one statement, since a page sends these all the time. The cached
 * match is dropped, unless `inCache` can make the same change to it.
 */
async function writeQuietly(
  site: Site,
  id: string,
  update: Prisma.Sql,
  inCache?: (cached: StoredMatch) => StoredMatch,
): Promise<void> {
  await retryWhileLocked(async () => {
    const locked = await execute(
      site.pool,
      Prisma.sql`
      WITH locked AS (SELECT id FROM "Match" WHERE id = ${id} FOR NO KEY UPDATE SKIP LOCKED), written AS (${update})
      SELECT 1 FROM locked`,
    );
    if (locked === 0) throw await explainSkipped(site.db, [id]);
  });
  const cached = matchCache(site).get(id);
  if (cached && inCache) matchCache(site).set(id, inCache(cached), { noUpdateTTL: true });
  else matchCache(site).delete(id);
}

/** How far a seat's holder has watched the match, or read its chat. Neither ever goes back. */
export async function saveProgress(
  site: Site,
  match: StoredMatch,
  seat: StoredSeat,
  { seenRevision = 0, chatRead = 0 }: Partial<Pick<StoredSeat, "seenRevision" | "chatRead">>,
): Promise<void> {
  if (seenRevision <= seat.seenRevision && chatRead <= seat.chatRead) return;
  const update = Prisma.sql`
    UPDATE "Seat" SET "seenRevision" = greatest("seenRevision", ${seenRevision}), "chatRead" = greatest("chatRead", ${chatRead})
    WHERE "matchId" = (SELECT id FROM locked) AND "joinedAtRevision" = ${seat.joinedAtRevision}`;
  const advance = (other: StoredSeat): StoredSeat =>
    other.joinedAtRevision === seat.joinedAtRevision
      ? {
          ...other,
          seenRevision: Math.max(other.seenRevision, seenRevision),
          chatRead: Math.max(other.chatRead, chatRead),
        }
      : other;
  // A page acknowledges every step, and the next move should still be spared its read.
  await writeQuietly(site, match.id, update, (cached) => ({ ...cached, seats: cached.seats.map(advance) }));
}

/** Puts off the pause that silence would bring. */
export function saveSignOfLife(site: Site, match: StoredMatch): Promise<void> {
  const update = Prisma.sql`
    UPDATE "Match" SET "aliveAt" = ${site.now().toISOString()}::timestamptz
    WHERE id = (SELECT id FROM locked) AND "downtimeMs" = ${match.downtimeMs}::float8`;
  return writeQuietly(site, match.id, update);
}

/** For a match that was looked at too early, as after a sign of life. */
export function saveDueAt(site: Site, match: StoredMatch): Promise<void> {
  const update = Prisma.sql`
    UPDATE "Match" SET "dueAt" = ${dueAt(match)?.toISOString() ?? null}::timestamptz
    WHERE id = (SELECT id FROM locked) AND revision = ${match.revision}`;
  return writeQuietly(site, match.id, update);
}

/** Has the scheduler leave a match alone until then. It works on one that cannot be loaded. */
export function postponeMatch(site: Site, id: string, until: Date): Promise<void> {
  const update = Prisma.sql`
    UPDATE "Match" SET "dueAt" = ${until.toISOString()}::timestamptz
    WHERE id = (SELECT id FROM locked) AND "dueAt" IS NOT NULL`;
  return writeQuietly(site, id, update);
}
