import type { Db } from "../db/database";
import { LIVE_BELOW_SECONDS } from "../matches/deadlines";

/** When a guest's browser signs up or in, their matches go with them; but nobody gets two seats in one match. */
export async function adoptGuest(tx: Db, sessionId: string, userId: string, now: Date): Promise<void> {
  const guest = await tx.user.findFirst({ where: { isGuest: true, sessions: { some: { id: sessionId } } } });
  if (!guest || guest.id === userId) return;
  const withoutThem = { seats: { none: { userId } } };
  await tx.match.updateMany({ where: { hostId: guest.id, ...withoutThem }, data: { hostId: userId } });
  await tx.encounter.updateMany({ where: { userId: guest.id, match: withoutThem }, data: { userId } });
  await tx.encounter.updateMany({ where: { opponentId: guest.id, match: withoutThem }, data: { opponentId: userId } });
  await tx.chatMessage.updateMany({ where: { userId: guest.id }, data: { userId } });
  await tx.report.updateMany({ where: { reportedId: guest.id }, data: { reportedId: userId } });
  await tx.$executeRaw`
    INSERT INTO "Block" ("blockerId", "blockedId")
    SELECT replace("blockerId", ${guest.id}, ${userId}), replace("blockedId", ${guest.id}, ${userId}) FROM "Block"
    WHERE ${guest.id} IN ("blockerId", "blockedId") AND ${userId} NOT IN ("blockerId", "blockedId")
    ON CONFLICT DO NOTHING`;
  await tx.invitation.updateMany({ where: { userId: guest.id, match: withoutThem }, data: { userId } });
  // A turn that comes to somebody on vacation waits for its end, like their others.
  await tx.$executeRaw`
    UPDATE "Match" m SET revision = revision + 1, "deadlineAt" = "deadlineAt" + CASE
      WHEN m.turn = s.number AND m."turnSeconds" >= ${LIVE_BELOW_SECONDS}
      THEN greatest(u."vacationUntil" - ${now.toISOString()}::timestamptz, interval '0') ELSE interval '0' END
    FROM "Seat" s, "User" u
    WHERE s."userId" = ${guest.id} AND s.status = 'playing' AND m.id = s."matchId" AND m."seatCount" > 1 AND u.id = ${userId}`;
  await tx.seat.updateMany({ where: { userId: guest.id, match: withoutThem }, data: { userId } });
  await tx.user.deleteMany({ where: { id: guest.id, seats: { none: {} } } });
}
