import { ordinal, type Rating, rate, rating } from "openskill";
import { z } from "zod";
import type { MatchResult } from "@/server/matches/store/events";
import type { Db } from "@/server/platform/db/database";
import { Prisma } from "@/server/platform/db/generated/client";
import { queryRows } from "@/server/platform/db/rows";
import type { Site } from "@/server/platform/site";

export const FIRST_RATING = 1000;
export const POINTS_PER_SKILL = 40;

const storedRating = z.object({ userId: z.string(), mu: z.number(), sigma: z.number(), matches: z.int() });

/** A cautious estimate, three deviations below the mean, on a scale that starts at 1000. */
const shown = (skill: Rating): number => Math.round(FIRST_RATING + POINTS_PER_SKILL * ordinal(skill));

export async function rateMatch(_site: Site, tx: Db, { match, standing: { ranks } }: MatchResult): Promise<void> {
  if (!match.isRated) return;
  const game = match.game.id;
  const userIds = match.seats.flatMap(({ userId }) => userId ?? []).sort();
  const fresh = { ...rating(), rating: shown(rating()) };
  // Locked in one order, so that two matches that end together neither deadlock nor overwrite each other.
  const stored = await queryRows(
    tx,
    storedRating,
    Prisma.sql`
    INSERT INTO "Rating" ("userId", game, mu, sigma, rating)
    SELECT id, ${game}, ${fresh.mu}::float8, ${fresh.sigma}::float8, ${fresh.rating}::int FROM unnest(${userIds}::text[]) id
    ON CONFLICT ("userId", game) DO UPDATE SET matches = "Rating".matches
    RETURNING "userId", mu, sigma, matches`,
  );
  const before = match.seats.map(({ userId }) => stored.find((row) => row.userId === userId));
  const after = rate(
    before.map((row) => [row ?? rating()]),
    { rank: [...ranks] },
  );
  const changes = before.flatMap((row, seat) => {
    const skill = after[seat]?.[0];
    return row && skill ? [{ userId: row.userId, ...skill, rating: shown(skill), matches: row.matches + 1 }] : [];
  });
  await tx.$executeRaw`
    WITH changed AS (
      UPDATE "Rating" r SET mu = c.mu, sigma = c.sigma, rating = c.rating, matches = c.matches
      FROM jsonb_to_recordset(${JSON.stringify(changes)}::jsonb) AS c ("userId" text, mu float8, sigma float8, rating int, matches int)
      WHERE r."userId" = c."userId" AND r.game = ${game}
      RETURNING r.*
    )
    INSERT INTO "RatingStep" ("userId", game, number, "matchId", rating, at)
    SELECT "userId", game, matches, ${match.id}, rating, ${match.updatedAt.toISOString()}::timestamptz FROM changed`;
}
