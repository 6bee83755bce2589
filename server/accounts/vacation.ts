import { z } from "zod";
import { message } from "@/messages/message";
import type { Db } from "@/server/platform/db/database";
import { Prisma } from "@/server/platform/db/generated/client";
import { queryRows } from "@/server/platform/db/rows";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { after, DAY } from "@/server/platform/time";
import { signalAccountChange, vacationChanged } from "./events";

export const VACATION_DAYS_A_YEAR = 30;

/** A vacation counts in the UTC year in which it starts. */
export async function vacationDaysLeft(db: Db, userId: string, now: Date): Promise<number> {
  const where = { userId, startedAt: { gte: new Date(Date.UTC(now.getUTCFullYear(), 0)) } };
  return VACATION_DAYS_A_YEAR - ((await db.vacation.aggregate({ where, _sum: { days: true } }))._sum.days ?? 0);
}

async function changeVacation(
  site: Site,
  userId: string,
  plan: (tx: Db, until: Date | null) => Promise<Date>,
): Promise<void> {
  const now = site.now();
  await transact(site, async (tx) => {
    const [user] = await queryRows(
      tx,
      z.object({ until: z.date().nullable() }),
      Prisma.sql`SELECT "vacationUntil" AS until FROM "User" WHERE id = ${userId} FOR NO KEY UPDATE`,
    );
    const before = user?.until && user.until > now ? user.until : null;
    const vacationUntil = await plan(tx, before);
    await tx.user.update({ where: { id: userId }, data: { vacationUntil } });
    signalAccountChange(site, tx);
    await vacationChanged.publish(site, tx, { userId, shiftMs: vacationUntil.getTime() - (before ?? now).getTime() });
  });
}

export function startVacation(site: Site, userId: string, days: number): Promise<void> {
  const startedAt = site.now();
  return changeVacation(site, userId, async (tx, until) => {
    if (until) throw new Refusal("CONFLICT", message("account:vacation.already"));
    const left = await vacationDaysLeft(tx, userId, startedAt);
    if (days > left)
      throw new Refusal("BAD_REQUEST", message("account:vacation.tooLong", { left, allowance: VACATION_DAYS_A_YEAR }));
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
    if (!until) throw new Refusal("CONFLICT", message("account:vacation.notOn"));
    const { startedAt } = await tx.vacation.findFirstOrThrow({ where: { userId }, orderBy: { startedAt: "desc" } });
    const days = Math.ceil((now.getTime() - startedAt.getTime()) / DAY);
    await tx.vacation.updateMany({ where: { userId, startedAt }, data: { days } });
    return now;
  });
}
