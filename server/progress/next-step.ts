import { z } from "zod";
import { games } from "@/games";
import { STRENGTHS } from "@/games/bots";
import { BADGES } from "@/games/progress/public";
import type { Caller } from "@/server/accounts/authenticate";
import type { Site } from "@/server/platform/site";
import { badgeKey, findNextBot, loadAchievements } from "./achievements";
import { type Budget, countOldest } from "./count-matches";

/** The home page waits for this, so it is small. */
const HOME_BUDGET: Budget = { matches: 3, moves: 600 };

export const nextStep = z
  .discriminatedUnion("kind", [
    /** There are more matches to count than this call could. */
    z.object({ kind: z.literal("count") }),
    z.object({ kind: z.literal("bot"), game: z.string(), strength: z.enum(STRENGTHS) }),
    z.object({ kind: z.literal("badge"), badge: z.enum(BADGES) }),
  ])
  .nullable();
export type NextStep = z.infer<typeof nextStep>;

/** The next bot in the game last played, or else the easiest badge that is missing. Nothing before a first match. */
export async function findNextStep(site: Site, caller: Caller): Promise<NextStep> {
  const latest = await site.db.seat.findFirst({
    where: { userId: caller.id, status: "finished" },
    select: { game: true },
    orderBy: { listedAt: "desc" },
  });
  if (!latest) return null;
  if (await countOldest(site, caller.id, HOME_BUDGET)) return { kind: "count" };
  const achievements = await loadAchievements(site.db, caller.id);
  for (const game of [latest.game, ...games.map(({ id }) => id)]) {
    const strength = findNextBot(achievements, game);
    if (strength) return { kind: "bot", game, strength };
  }
  const badge = BADGES.find((badge) => !achievements.has(badgeKey(badge)));
  return badge ? { kind: "badge", badge } : null;
}
