import { z } from "zod";
import type { Db } from "@/server/platform/db/database";

export const personalBest = z.object({
  game: z.string(),
  ruleset: z.object({ id: z.string(), name: z.string(), version: z.int() }),
  matchId: z.string(),
  score: z.number(),
});
export type PersonalBest = z.infer<typeof personalBest>;

/**
 * The best solo run under each ruleset version; of equal ones, the first. Daily runs are left out, as they are from the
 * solo leaderboard.
 */
export async function listPersonalBests(db: Db, userId: string): Promise<PersonalBest[]> {
  const runs = { userId, dailyOn: null, soloScore: { gt: 0 } };
  const highest = await db.seat.groupBy({ by: ["rulesetId"], where: runs, _max: { soloScore: true } });
  if (highest.length === 0) return [];
  const [seats, rulesets] = await Promise.all([
    db.seat.findMany({
      where: { ...runs, OR: highest.map(({ rulesetId, _max }) => ({ rulesetId, soloScore: _max.soloScore })) },
      select: { rulesetId: true, matchId: true, soloScore: true },
      orderBy: { listedAt: "asc" },
    }),
    db.ruleset.findMany({
      where: { id: { in: highest.map(({ rulesetId }) => rulesetId) } },
      select: { id: true, game: true, name: true, version: true },
      orderBy: [{ game: "asc" }, { name: "asc" }, { version: "desc" }],
    }),
  ]);
  return rulesets.flatMap(({ game, ...ruleset }) => {
    const best = seats.find(({ rulesetId }) => rulesetId === ruleset.id);
    return best?.soloScore ? [{ game, ruleset, matchId: best.matchId, score: best.soloScore }] : [];
  });
}
