import type { Caller } from "@/server/accounts/authenticate";
import type { Db } from "@/server/platform/db/database";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { after } from "@/server/platform/time";
import { closeDeviceMatch } from "../play/pass-device";
import { resign } from "../play/play-move";
import { changeMatches, type MatchChange } from "../store/change-match";
import { awayUntil } from "../store/deadlines";
import { waitForMatches } from "../store/locks";
import { policySchema } from "../store/policy";
import { forgetLocalNames, transferSeats } from "../store/seats";
import { moverOf, type StoredMatch } from "../store/stored-match";
import { cancelAsHost, leaveMatch } from "./manage-lobby";

// What happens to a user's matches when something happens to their account.

async function findUnfinished(db: Db, userId: string): Promise<string[]> {
  const seats = await db.seat.findMany({
    where: { userId, status: { in: ["open", "playing"] } },
    select: { matchId: true },
  });
  return seats.map(({ matchId }) => matchId);
}

function shiftOwnClock(match: StoredMatch, userId: string, shiftMs: number): MatchChange {
  const { deadlineAt, policy } = match;
  if (!deadlineAt || policy.deadlines !== "correspondence" || moverOf(match)?.userId !== userId) return {};
  return { set: { deadlineAt: after(deadlineAt, shiftMs) } };
}

export async function leaveEveryMatch(site: Site, tx: Db, { caller }: { caller: Caller }): Promise<void> {
  const matches = await site.db.match.findMany({
    where: { brokenAt: null, seats: { some: { userId: caller.id, status: { in: ["open", "playing"] } } } },
    select: { id: true, status: true, hostId: true, policy: true },
  });
  for (const { id, status, hostId, policy } of matches) {
    const stop = policySchema.safeParse(policy).data?.device ? closeDeviceMatch : resign;
    const leave = status === "playing" ? stop : hostId === caller.id ? cancelAsHost : leaveMatch;
    await leave(site, caller, id).catch((error: unknown) => {
      // They had left already, or the match has moved on; its deadline then deals with the empty seat.
      if (!(error instanceof Refusal)) throw error;
    });
  }
  await forgetLocalNames(tx, caller.id);
}

/** A turn that comes over with a guest's seat waits for the end of the account's vacation, like its other turns. */
export async function adoptSeats(
  site: Site,
  tx: Db,
  { guestId, userId }: { guestId: string; userId: string },
): Promise<void> {
  const ownIds = await findUnfinished(tx, userId);
  const ids = (await findUnfinished(tx, guestId)).filter((id) => !ownIds.includes(id));
  await waitForMatches(tx, ids);
  await tx.chatMessage.updateMany({ where: { userId: guestId }, data: { userId } });
  await transferSeats(tx, guestId, userId);
  const now = site.now();
  const guest = await tx.user.findUnique({ where: { id: guestId }, select: { vacationUntil: true } });
  const stoppedUntil = Math.max(now.getTime(), guest?.vacationUntil?.getTime() ?? 0);
  await changeMatches(site, tx, ids, (_tx, match) => {
    const mover = moverOf(match);
    const until = (mover && awayUntil(match, mover, now)) ?? now;
    return shiftOwnClock(match, userId, until.getTime() - stoppedUntil);
  });
}

/**
 * Moves the user's running clocks along with the end of their vacation. Their other matches get a new revision too,
 * so that a move in flight, which would hand them the turn, reads their vacation again.
 */
export async function shiftClocks(
  site: Site,
  tx: Db,
  { userId, shiftMs }: { userId: string; shiftMs: number },
): Promise<void> {
  await changeMatches(site, tx, await findUnfinished(tx, userId), (_tx, match) =>
    match.status === "playing" && match.policy.deadlines === "correspondence"
      ? shiftOwnClock(match, userId, shiftMs)
      : null,
  );
}

/** Open pages show the new name. */
export async function showNewName(site: Site, tx: Db, { userId }: { userId: string }): Promise<void> {
  await changeMatches(site, tx, await findUnfinished(tx, userId), () => ({}));
}
