import type { Db } from "../db/database";

/** When a guest's browser signs up or in, their matches go with them; but nobody gets two seats in one match. */
export async function adoptGuest(tx: Db, sessionId: string, userId: string): Promise<void> {
  const guest = await tx.user.findFirst({ where: { isGuest: true, sessions: { some: { id: sessionId } } } });
  if (!guest || guest.id === userId) return;
  const withoutThem = { seats: { none: { userId } } };
  await tx.match.updateMany({ where: { hostId: guest.id, ...withoutThem }, data: { hostId: userId } });
  await tx.seat.updateMany({ where: { userId: guest.id, match: withoutThem }, data: { userId } });
  await tx.user.deleteMany({ where: { id: guest.id, seats: { none: {} } } });
}
