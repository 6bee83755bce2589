import { z } from "zod";
import type { Db } from "@/server/platform/db/database";
import { Prisma } from "@/server/platform/db/generated/client";
import { queryRows } from "@/server/platform/db/rows";
import type { Site } from "@/server/platform/site";
import { after, DAY, dayOf } from "@/server/platform/time";

const SHOWN = 50;

export const PERIODS = ["today", "week", "ever"] as const;
type Period = (typeof PERIODS)[number];

export const leaderboardEntry = z.object({ rank: z.int(), name: z.string(), value: z.number() });
export type LeaderboardEntry = z.infer<typeof leaderboardEntry>;

export const leaderboard = z.array(leaderboardEntry);
export type Leaderboard = z.infer<typeof leaderboard>;

export type Board =
  | { readonly board: "rating"; readonly game: string }
  | { readonly board: "solo"; readonly rulesetId: string; readonly period: Period }
  | { readonly board: "daily"; readonly day: string };

/** Days are UTC's, and weeks begin on Monday. */
function startOf(period: Period, now: Date): Date {
  const today = new Date(dayOf(now));
  if (period === "ever") return new Date(0);
  return period === "today" ? today : after(today, -((today.getUTCDay() + 6) % 7) * DAY);
}

/** Selects each player's `userId` and `value`. The solo board leaves out daily runs, which have a board of their own. */
function selectValues(query: Board, now: Date): Prisma.Sql {
  switch (query.board) {
    case "rating":
      return Prisma.sql`SELECT "userId", rating AS value FROM "Rating" WHERE game = ${query.game}`;
    case "daily":
      return Prisma.sql`SELECT "userId", "soloScore" AS value FROM "Seat" WHERE "dailyOn" = ${query.day} AND "soloScore" >= 0`;
    case "solo":
      return Prisma.sql`
        SELECT "userId", max("soloScore") AS value FROM "Seat"
        WHERE "rulesetId" = (SELECT id FROM "Ruleset" WHERE id = ${query.rulesetId} AND status <> 'unlisted')
          AND "soloScore" > 0 AND "dailyOn" IS NULL
          AND "listedAt" >= ${startOf(query.period, now).toISOString()}::timestamptz
        GROUP BY "userId"`;
  }
}

/** Raw SQL, because Prisma has no window functions. `tail` picks from the ranked rows. */
function queryRanks(db: Db, values: Prisma.Sql, tail: Prisma.Sql): Promise<Leaderboard> {
  return queryRows(
    db,
    leaderboardEntry,
    Prisma.sql`
      SELECT rank, name, value FROM (
        SELECT (rank() OVER (ORDER BY value DESC))::int AS rank, u.id, u.name, value::float8
        FROM (${values}) scored JOIN "User" u ON u.id = scored."userId"
        WHERE u."isOnLeaderboards" AND NOT u."isGuest" AND u."suspendedAt" IS NULL
      ) ranked ${tail}`,
  );
}

export const listLeaders = (site: Site, board: Board): Promise<Leaderboard> =>
  queryRanks(site.db, selectValues(board, site.now()), Prisma.sql`ORDER BY rank, name LIMIT ${SHOWN}`);

/** A player's own line, however far down it is. Null if they are not on the board. */
export async function findRank(site: Site, userId: string, board: Board): Promise<LeaderboardEntry | null> {
  const [entry] = await queryRanks(site.db, selectValues(board, site.now()), Prisma.sql`WHERE id = ${userId}`);
  return entry ?? null;
}
