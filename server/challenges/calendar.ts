import { z } from "zod";
import type { Db } from "@/server/platform/db/database";
import type { Challenge } from "@/server/platform/db/generated/client";
import { Prisma } from "@/server/platform/db/generated/client";
import { type Queryable, queryRows } from "@/server/platform/db/rows";
import { after, DAY, dayOf } from "@/server/platform/time";

const DAYS_AT_ONCE = 200;

const dayBefore = (day: string): string => dayOf(after(new Date(day), -DAY));

/** The day of the site's first daily, which is today until somebody has played one. */
export async function findFirstDay(db: Queryable, today: string): Promise<string> {
  const query = Prisma.sql`SELECT least(min("dailyOn"), ${today}) AS day FROM "Challenge"`;
  return (await queryRows(db, z.object({ day: z.string() }), query))[0]?.day ?? today;
}

export const numberOf = (day: string, firstDay: string): number => 1 + (Date.parse(day) - Date.parse(firstDay)) / DAY;

/** Both of the site's boards count for one streak, so that confirming an address does not end it. */
export async function countStreak(
  db: Db,
  userId: string,
  { game, clubId }: Pick<Challenge, "game" | "clubId">,
  today: string,
): Promise<number> {
  let streak = 0;
  let wanted = today;
  for (;;) {
    const since = dayOf(after(new Date(wanted), -DAYS_AT_ONCE * DAY));
    const played = await db.challenge.findMany({
      where: {
        game,
        clubId,
        dailyOn: { gt: since, lte: wanted },
        attempts: { some: { userId, score: { not: null } } },
      },
      select: { dailyOn: true },
    });
    const days = new Set(played.map(({ dailyOn }) => dailyOn));
    // A streak is not broken until today is over.
    if (wanted === today && !days.has(today)) wanted = dayBefore(today);
    for (; days.has(wanted); wanted = dayBefore(wanted)) streak++;
    if (wanted !== since) return streak;
  }
}
