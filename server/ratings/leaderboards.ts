import { z } from "zod";
import type { Db } from "@/server/platform/db/database";
import { Prisma } from "@/server/platform/db/generated/client";
import type { Site } from "@/server/platform/site";
import { after, DAY, dayOf } from "@/server/platform/time";

const SHOWN = 50;

export const PERIODS = ["today", "week", "ever"] as const;

export const leaderboard = z.array(z.object({ rank: z.int(), name: z.string(), value: z.number() }));
export type Leaderboard = z.infer<typeof leaderboard>;

function rankPeople(db: Db, values: Prisma.Sql): Promise<Leaderboard> {
  return db.$queryRaw<Leaderboard>`
    SELECT (rank() OVER (ORDER BY value DESC))::int AS rank, u.name, value::float8
    FROM (${values}) scored JOIN "User" u ON u.id = scored."userId"
    WHERE u."isOnLeaderboards" AND NOT u."isGuest" AND u."suspendedAt" IS NULL
    ORDER BY value DESC, u.name LIMIT ${SHOWN}`;
}

export const rankByRating = (db: Db, game: string): Promise<Leaderboard> =>
  rankPeople(db, Prisma.sql`SELECT "userId", rating AS value FROM "Rating" WHERE game = ${game}`);

/** Days are UTC's, and weeks begin on Monday. */
function startOf(period: (typeof PERIODS)[number], now: Date): Date {
  const today = new Date(dayOf(now));
  if (period === "ever") return new Date(0);
  return period === "today" ? today : after(today, -((today.getUTCDay() + 6) % 7) * DAY);
}

/** Each player's best run. The daily challenge has a board of its own. */
export function rankSoloRuns(site: Site, rulesetId: string, period: (typeof PERIODS)[number]): Promise<Leaderboard> {
  return rankPeople(
    site.db,
    Prisma.sql`
      SELECT "userId", max("soloScore") AS value FROM "Seat"
      WHERE "rulesetId" = (SELECT id FROM "Ruleset" WHERE id = ${rulesetId} AND status <> 'unlisted')
        AND "soloScore" > 0 AND "dailyOn" IS NULL
        AND "listedAt" >= ${startOf(period, site.now()).toISOString()}::timestamptz
      GROUP BY "userId"`,
  );
}

export const rankDaily = (db: Db, day: string): Promise<Leaderboard> =>
  rankPeople(
    db,
    Prisma.sql`SELECT "userId", "soloScore" AS value FROM "Seat" WHERE "dailyOn" = ${day} AND "soloScore" >= 0`,
  );
