import type { Db } from "../db/database";
import { Refusal } from "../errors";
import { LIVE_BELOW_SECONDS } from "../matches/deadlines";
import type { Site } from "../site";
import { after, DAY } from "../time";

export const VACATION_DAYS_A_YEAR = 30;

/** A vacation counts in the UTC year in which it starts. */
export async function vacationDaysLeft(db: Db, userId: string, now: Date): Promise<number> {
  const where = { userId, startedAt: { gte: new Date(Date.UTC(now.getUTCFullYear(), 0)) } };
  return VACATION_DAYS_A_YEAR - ((await db.vacation.aggregate({ where, _sum: { days: true } }))._sum.days ?? 0);
}

/**
 * Moves the user's running clocks along with the end of their vacation. Every match of theirs gets a new revision, so
 * that a move in flight, which would hand them the turn, reads their vacation again.
 */
async function changeVacation(
  site: Site,
  userId: string,
  plan: (tx: Db, until: Date | null) => Promise<Date>,
): Promise<void> {
  const now = site.now();
  const changed = await site.db.$transaction(async (tx) => {
    const [user] = await tx.$queryRaw<{ until: Date | null }[]>`
      SELECT "vacationUntil" AS until FROM "User" WHERE id = ${userId} FOR NO KEY UPDATE`;
    const before = user?.until && user.until > now ? user.until : null;
    const vacationUntil = await plan(tx, before);
    await tx.user.update({ where: { id: userId }, data: { vacationUntil } });
    const shift = vacationUntil.getTime() - (before ?? now).getTime();
    return tx.$queryRaw<{ id: string; revision: number }[]>`
      UPDATE "Match" m SET revision = revision + 1, "dueAt" = ${now.toISOString()}::timestamptz,
        "deadlineAt" = "deadlineAt" + CASE WHEN m.turn = s.number THEN ${shift}::float8 ELSE 0 END * interval '1 millisecond'
      FROM "Seat" s
      WHERE s."userId" = ${userId} AND s.status = 'playing' AND m.id = s."matchId" AND m.status = 'playing'
        AND m."seatCount" > 1 AND m."turnSeconds" >= ${LIVE_BELOW_SECONDS}
      RETURNING m.id, m.revision`;
  });
  for (const { id, revision } of changed) site.signals.emit("matchChanged", id, revision);
}

export function startVacation(site: Site, userId: string, days: number): Promise<void> {
  const startedAt = site.now();
  return changeVacation(site, userId, async (tx, until) => {
    if (until) throw new Refusal("CONFLICT", "You are on vacation already.");
    const left = await vacationDaysLeft(tx, userId, startedAt);
    if (days > left)
      throw new Refusal(
        "BAD_REQUEST",
        `You have ${left} of your ${VACATION_DAYS_A_YEAR} vacation days left this year.`,
      );
    await tx.vacation.upsert({
      where: { userId_startedAt: { userId, startedAt } },
      create: { userId, startedAt, days },
      update: { days },
    });
    return after(startedAt, days * DAY);
  });
}

/** Days that have not begun go back into the allowance. */
export function endVacation(site: Site, userId: string): Promise<void> {
  const now = site.now();
  return changeVacation(site, userId, async (tx, until) => {
    if (!until) throw new Refusal("CONFLICT", "You are not on vacation.");
    const { startedAt } = await tx.vacation.findFirstOrThrow({ where: { userId }, orderBy: { startedAt: "desc" } });
    const days = Math.ceil((now.getTime() - startedAt.getTime()) / DAY);
    await tx.vacation.updateMany({ where: { userId, startedAt }, data: { days } });
    return now;
  });
}
