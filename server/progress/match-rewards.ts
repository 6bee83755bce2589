import { z } from "zod";
import { STRENGTHS } from "@/games/bots";
import { BADGES, starsFor } from "@/games/progress/public";
import type { Caller } from "@/server/accounts/authenticate";
import { requireOpened } from "@/server/history/past-match";
import { getReview } from "@/server/history/review";
import { loadVisibleMatch, requireSeat } from "@/server/matches/views/access";
import { runLongWork } from "@/server/platform/long-work";
import type { Site } from "@/server/platform/site";
import { badgeKey, botKey, findNextBot, loadAchievements, starKey } from "./achievements";
import { type Budget, countMatch, countOldest } from "./count-matches";
import { earnsStars, findBeatenBot, starRulesetOf } from "./judge-match";

/** Earlier matches go first, so that each achievement is announced by the match that first earned it. */
const RESULT_BUDGET: Budget = { matches: 10, moves: 5000 };

export const matchRewards = z.object({
  /** Those that this match was the first to earn. */
  badges: z.array(z.enum(BADGES)),
  /** Set for a win on the ladder. `next` is null once the strongest bot has been beaten. */
  ladder: z.object({ beaten: z.enum(STRENGTHS), isNew: z.boolean(), next: z.enum(STRENGTHS).nullable() }).nullable(),
  /** Each level that the run cleared. `isNew` if no run before it had as many stars there. */
  levels: z.array(z.object({ level: z.int(), stars: z.int(), isNew: z.boolean() })),
});
export type MatchRewards = z.infer<typeof matchRewards>;

export async function findRewards(site: Site, caller: Caller, matchId: string): Promise<MatchRewards> {
  const match = requireOpened(site, await loadVisibleMatch(site.db, caller, matchId));
  const seat = requireSeat(match, caller);
  const userId = caller.id;
  await runLongWork(site, userId, async () => {
    await countOldest(site, userId, RESULT_BUDGET);
    if (await site.db.uncountedMatch.count({ where: { userId, matchId } })) await countMatch(site, userId, matchId);
  });
  const achievements = await loadAchievements(site.db, userId);
  const isNew = (key: string): boolean => achievements.get(key)?.matchId === matchId;
  const game = match.game.id;
  const beaten = findBeatenBot(match, seat);
  const highlights = earnsStars(match, seat) ? (await getReview(site, userId, match)).highlights[0] : undefined;
  return {
    badges: BADGES.filter((badge) => isNew(badgeKey(badge))),
    ladder: beaten && { beaten, isNew: isNew(botKey(game, beaten)), next: findNextBot(achievements, game) },
    levels: (highlights?.levels ?? []).map(({ level, ...memory }) => {
      const stars = starsFor(memory);
      return { level, stars, isNew: isNew(starKey(starRulesetOf(match), level, stars)) };
    }),
  };
}
