import { STRENGTHS, type Strength } from "@/games/bots";
import type { Badge } from "@/games/progress/public";
import type { Db } from "@/server/platform/db/database";
import type { Achievement } from "@/server/platform/db/generated/client";
import type { Site } from "@/server/platform/site";

// These keys are stored, so their spelling never changes.

export const badgeKey = (badge: Badge): string => `badge:${badge}`;

export const botKey = (game: string, strength: Strength): string => `bot:${game}:${strength}`;

/** Each star of a level is an achievement of its own, so that a better run only ever adds rows. */
export const starKey = (rulesetId: string, level: number, star: number): string => `star:${rulesetId}:${level}:${star}`;

/** A user's achievements, by key. */
export type Achievements = ReadonlyMap<string, Achievement>;

export async function loadAchievements(db: Db, userId: string): Promise<Achievements> {
  const rows = await db.achievement.findMany({ where: { userId } });
  return new Map(rows.map((row) => [row.key, row]));
}

/** The bot above the strongest that has been beaten; null at the top of the ladder. */
export function findNextBot(achievements: Achievements, game: string): Strength | null {
  return STRENGTHS[STRENGTHS.findLastIndex((strength) => achievements.has(botKey(game, strength))) + 1] ?? null;
}

/** Where both have the same achievement, the account keeps its own. */
export async function adoptProgress(
  _site: Site,
  tx: Db,
  { guestId, userId }: { guestId: string; userId: string },
): Promise<void> {
  // Removing these first waits for a count that is under way, so that what it awards is adopted too.
  const where = { userId: guestId };
  const uncounted = await tx.uncountedMatch.findMany({ where });
  await tx.uncountedMatch.deleteMany({ where });
  await tx.uncountedMatch.createMany({ data: uncounted.map((row) => ({ ...row, userId })), skipDuplicates: true });
  const earned = await tx.achievement.findMany({ where });
  await tx.achievement.deleteMany({ where });
  await tx.achievement.createMany({ data: earned.map((row) => ({ ...row, userId })), skipDuplicates: true });
}
