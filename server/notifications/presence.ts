import { z } from "zod";
import { Prisma } from "@/server/platform/db/generated/client";
import { execute, queryRows } from "@/server/platform/db/rows";
import { perSite } from "@/server/platform/per-site";
import type { Site } from "@/server/platform/site";
import { SECOND } from "@/server/platform/time";
import { newId } from "@/server/platform/tokens";

// Who has which match in view. A page holds its stream open only while it is visible, so the streams tell.

const RENEWAL = 20 * SECOND;
/** The watchers of an instance that has died count for this long. */
const LIFETIME_SECONDS = 45;

interface Watch {
  readonly id: string;
  readonly userId: string;
  readonly matchId: string;
  /** Resolves once its latest write has ended, to whether it may have a row. */
  isStored: Promise<boolean>;
}

const watchesOf = perSite((): { open: Set<Watch>; renewal?: NodeJS.Timeout } => ({ open: new Set() }));

/** One statement for any number of streams. It writes nothing for somebody who has no endpoint. */
function store(site: Site, watches: readonly Watch[]): void {
  const given = JSON.stringify(watches.map(({ id, userId, matchId }) => ({ id, userId, matchId })));
  const query = Prisma.sql`
    INSERT INTO "Presence" (id, "userId", "matchId", "expiresAt")
    SELECT w.id, w."userId", w."matchId", now() + make_interval(secs => ${LIFETIME_SECONDS}::int)
    FROM json_to_recordset(${given}::json) AS w (id text, "userId" text, "matchId" text)
    JOIN "User" u ON u.id = w."userId" AND u."hasEndpoints"
    ON CONFLICT (id) DO UPDATE SET "expiresAt" = excluded."expiresAt" RETURNING id`;
  const stored = queryRows(site.pool, z.object({ id: z.string() }), query).then(
    (rows) => new Set(rows.map(({ id }) => id)),
    (err: unknown) => void site.log.warn({ err }, "Could not note who is watching"),
  );
  for (const watch of watches) {
    watch.isStored = Promise.all([watch.isStored, stored]).then(([was, ids]) => was || (ids?.has(watch.id) ?? false));
  }
}

async function forget(site: Site, { id, isStored }: Watch): Promise<void> {
  if (await isStored) await execute(site.pool, Prisma.sql`DELETE FROM "Presence" WHERE id = ${id}`);
}

/** Returns the function that ends it. The embedded database has one instance, which needs no rows. */
export function noteWatching(site: Site, userId: string, matchId: string): () => void {
  const watches = watchesOf(site);
  const watch: Watch = { id: newId(), userId, matchId, isStored: Promise.resolve(false) };
  watches.open.add(watch);
  if (site.config.databaseUrl) {
    store(site, [watch]);
    watches.renewal ??= setInterval(() => store(site, [...watches.open]), RENEWAL).unref();
  }
  return () => {
    watches.open.delete(watch);
    if (watches.open.size === 0) {
      clearInterval(watches.renewal);
      watches.renewal = undefined;
    }
    forget(site, watch).catch((err: unknown) =>
      site.log.warn({ err }, "Could not note that somebody has left a match"),
    );
  };
}

/** The ids of the matches that a user has in view, on any instance. */
export async function findWatched(site: Site, userId: string): Promise<string[]> {
  const here = [...watchesOf(site).open].filter((watch) => watch.userId === userId);
  const query = Prisma.sql`SELECT "matchId" FROM "Presence" WHERE "userId" = ${userId} AND "expiresAt" > now()`;
  const anywhere = site.config.databaseUrl ? await queryRows(site.pool, z.object({ matchId: z.string() }), query) : [];
  return [...here, ...anywhere].map(({ matchId }) => matchId);
}
