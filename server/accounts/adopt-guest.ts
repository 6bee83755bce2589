import type { Db } from "../db/database";

/** When a guest's browser signs up or in, their matches go with them; but nobody gets two seats in one match. */
export async function adoptGuest(tx: Db, sessionId: string, userId: string): Promise<void> {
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
  // A new revision, so that open pages learn the name, and a move in flight does not write to the guest.
  await tx.match.updateMany({
    where: { seats: { some: { userId: guest.id, status: { in: ["open", "playing"] } } }, seatCount: { gt: 1 } },
    data: { revision: { increment: 1 } },
  });
  await tx.seat.updateMany({ where: { userId: guest.id, match: withoutThem }, data: { userId } });
  await tx.user.deleteMany({ where: { id: guest.id, seats: { none: {} } } });
}
