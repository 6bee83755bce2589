import type { Db } from "@/server/platform/db/database";
import type { Site } from "@/server/platform/site";
import { FIRST_RATING, POINTS_PER_SKILL } from "./rate-match";

/**
 * Each player gives back what a cancelled match won them, or gets back what it cost, and it leaves their history.
 * Matches since then keep the points that they gave.
 */
export async function takeBackRatings(_site: Site, tx: Db, { matchId }: { matchId: string }): Promise<void> {
  const players = await tx.ratingStep.findMany({ where: { matchId }, orderBy: { userId: "asc" } });
  for (const { userId, game } of players) {
    const own = { userId, game };
    // This locks the rating, in the order in which `rateMatch` does.
    const { matches } = await tx.rating.update({ where: { userId_game: own }, data: { matches: { decrement: 1 } } });
    const { number, rating } = await tx.ratingStep.delete({ where: { matchId_userId: { matchId, userId } } });
    const earlier = await tx.ratingStep.findFirst({ where: { ...own, number: number - 1 } });
    const points = rating - (earlier?.rating ?? FIRST_RATING);
    // By way of negative numbers, because Postgres checks the key after each row.
    await tx.ratingStep.updateMany({
      where: { ...own, number: { gt: number } },
      data: { number: { multiply: -1 }, rating: { decrement: points } },
    });
    await tx.$executeRaw`
      UPDATE "RatingStep" SET number = -number - 1 WHERE "userId" = ${userId} AND game = ${game} AND number < 0`;
    const data = { rating: { decrement: points }, mu: { decrement: points / POINTS_PER_SKILL } };
    await (matches === 0 ? tx.rating.deleteMany({ where: own }) : tx.rating.updateMany({ where: own, data }));
  }
}
