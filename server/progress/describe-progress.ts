import { z } from "zod";
import { games } from "@/games";
import { STRENGTHS } from "@/games/bots";
import type { Game } from "@/games/engine/game";
import { BADGES, MOST_STARS } from "@/games/progress/public";
import type { Caller } from "@/server/accounts/authenticate";
import { describePractice } from "@/server/matches/lobby/practice";
import { MOST_MOVES } from "@/server/platform/limits";
import { runLongWork } from "@/server/platform/long-work";
import type { Site } from "@/server/platform/site";
import { listRulesets } from "@/server/rulesets/list-rulesets";
import { RELAXED_SUFFIX } from "@/server/rulesets/present-ruleset";
import { type Achievements, badgeKey, botKey, findNextBot, loadAchievements, starKey } from "./achievements";
import { type Budget, countOldest } from "./count-matches";

/** It has room for the longest match that there can be, so every request gets somewhere. */
const PAGE_BUDGET: Budget = { matches: 25, moves: 2 * MOST_MOVES };

const earned = z.object({ matchId: z.string().nullable(), at: z.string() }).nullable();

const course = z.object({
  game: z.string(),
  rulesetId: z.string(),
  name: z.string(),
  relaxed: z.boolean(),
  /** The highest level that can be practised. */
  reached: z.int(),
  /** For each level. */
  stars: z.array(z.int()),
});
type Course = z.infer<typeof course>;

export const progress = z.object({
  /** Older matches are still to be counted: ask again. */
  isCounting: z.boolean(),
  ladders: z.array(
    z.object({
      game: z.string(),
      next: z.enum(STRENGTHS).nullable(),
      bots: z.array(z.object({ strength: z.enum(STRENGTHS), earned })),
    }),
  ),
  /** The default ruleset's levels, and those of any other on offer in which a star has been earned. */
  courses: z.array(course),
  badges: z.array(z.object({ id: z.enum(BADGES), earned })),
});
export type Progress = z.infer<typeof progress>;

function countStars(achievements: Achievements, rulesetId: string, level: number): number {
  let stars = 0;
  while (stars < MOST_STARS && achievements.has(starKey(rulesetId, level, stars + 1))) stars++;
  return stars;
}

async function listCourses(site: Site, caller: Caller, achievements: Achievements, game: Game): Promise<Course[]> {
  if (!game.levels) return [];
  const courses: Course[] = [];
  for (const { id: rulesetId, name, isDefault } of await listRulesets(site.db, game)) {
    for (const relaxed of [false, true]) {
      const id = relaxed ? rulesetId + RELAXED_SUFFIX : rulesetId;
      const hasStars = [...achievements.keys()].some((key) => key.startsWith(`star:${id}:`));
      if (!hasStars && (relaxed || !isDefault)) continue;
      const { count, reached } = await describePractice(site, caller, { game: game.id, rulesetId, relaxed });
      const stars = Array.from({ length: count }, (_, index) => countStars(achievements, id, index + 1));
      courses.push({ game: game.id, rulesetId, name, relaxed, reached, stars });
    }
  }
  return courses;
}

export async function describeProgress(site: Site, caller: Caller): Promise<Progress> {
  const isCounting = await runLongWork(site, caller.id, () => countOldest(site, caller.id, PAGE_BUDGET));
  const achievements = await loadAchievements(site.db, caller.id);
  function find(key: string): z.infer<typeof earned> {
    const row = achievements.get(key);
    return row ? { matchId: row.matchId, at: row.earnedAt.toISOString() } : null;
  }
  return {
    isCounting,
    ladders: games.map(({ id }) => ({
      game: id,
      next: findNextBot(achievements, id),
      bots: STRENGTHS.map((strength) => ({ strength, earned: find(botKey(id, strength)) })),
    })),
    courses: (await Promise.all(games.map((game) => listCourses(site, caller, achievements, game)))).flat(),
    badges: BADGES.map((id) => ({ id, earned: find(badgeKey(id)) })),
  };
}
