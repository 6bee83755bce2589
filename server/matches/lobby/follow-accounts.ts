import type { Caller } from "@/server/accounts/authenticate";
import type { Db } from "@/server/platform/db/database";
import { afterCommit } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { resign } from "../play/play-move";
import { LIVE_BELOW_SECONDS } from "../store/deadlines";
import { cancelMatch, leaveMatch } from "./manage-table";

export async function leaveEveryMatch(site: Site, _tx: Db, { caller }: { caller: Caller }): Promise<void> {
  const matches = await site.db.match.findMany({
    where: { brokenAt: null, seats: { some: { userId: caller.id, status: { in: ["open", "playing"] } } } },
    select: { id: true, status: true, hostId: true },
  });
  for (const { id, status, hostId } of matches) {
    const leave = status === "playing" ? resign : hostId === caller.id ? cancelMatch : leaveMatch;
    await leave(site, caller, id).catch((error: unknown) => {
      // They had left already, or the match has moved on; its deadline then deals with the empty seat.
      if (!(error instanceof Refusal)) throw error;
    });
  }
}

export async function adoptSeats(
  site: Site,
  tx: Db,
  { guestId, userId }: { guestId: string; userId: string },
): Promise<void> {
  const withoutThem = { seats: { none: { userId } } };
  await tx.match.updateMany({ where: { hostId: guestId, ...withoutThem }, data: { hostId: userId } });
  await tx.encounter.updateMany({ where: { userId: guestId, match: withoutThem }, data: { userId } });
  await tx.encounter.updateMany({ where: { opponentId: guestId, match: withoutThem }, data: { opponentId: userId } });
  await tx.chatMessage.updateMany({ where: { userId: guestId }, data: { userId } });
  await tx.invitation.updateMany({ where: { userId: guestId, match: withoutThem }, data: { userId } });
  // A turn that comes to somebody on vacation waits for its end, like their others.
  await tx.$executeRaw`
    UPDATE "Match" m SET revision = revision + 1, "deadlineAt" = "deadlineAt" + CASE
      WHEN m.turn = s.number AND m."turnSeconds" >= ${LIVE_BELOW_SECONDS}
      THEN greatest(u."vacationUntil" - ${site.now().toISOString()}::timestamptz, interval '0') ELSE interval '0' END
    FROM "Seat" s, "User" u
    WHERE s."userId" = ${guestId} AND s.status = 'playing' AND m.id = s."matchId" AND m."seatCount" > 1 AND u.id = ${userId}`;
  await tx.seat.updateMany({ where: { userId: guestId, match: withoutThem }, data: { userId } });
}

/**
 * Moves the user's running clocks along with the end of their vacation. Every match of theirs gets a new revision, so
 * that a move in flight, which would hand them the turn, reads their vacation again.
 */
export async function shiftClocks(
  site: Site,
  tx: Db,
  { userId, shiftMs }: { userId: string; shiftMs: number },
): Promise<void> {
  const changed = await tx.$queryRaw<{ id: string; revision: number }[]>`
      UPDATE "Match" m SET revision = revision + 1, "dueAt" = ${site.now().toISOString()}::timestamptz,
        "deadlineAt" = "deadlineAt" + CASE WHEN m.turn = s.number THEN ${shiftMs}::float8 ELSE 0 END * interval '1 millisecond'
      FROM "Seat" s
      WHERE s."userId" = ${userId} AND s.status = 'playing' AND m.id = s."matchId" AND m.status = 'playing'
        AND m."seatCount" > 1 AND m."turnSeconds" >= ${LIVE_BELOW_SECONDS}
      RETURNING m.id, m.revision`;
  for (const { id, revision } of changed) afterCommit(tx, () => site.signals.emit("matchChanged", id, revision));
}
