import type { Strength } from "@/games/bots";
import type { Caller } from "@/server/accounts/authenticate";
import type { Db } from "@/server/platform/db/database";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { newToken } from "@/server/platform/tokens";
import { addSeat } from "../store/add-seat";
import { changeAsHost, changeTable, requireOpen } from "../store/change-table";
import { freeSeats, requireSeat, requireVisible } from "../views/access";
import type { MatchView } from "../views/schemas";

export async function leaveMatch(site: Site, caller: Caller, id: string): Promise<void> {
  await changeTable(site, id, async (tx, match) => {
    requireSeat(requireVisible(match, caller), caller);
    requireOpen(match);
    if (match.hostId === caller.id)
      throw new Refusal("BAD_REQUEST", "The host cannot leave, but can cancel the match.");
    await tx.seat.deleteMany({ where: { matchId: id, userId: caller.id } });
    return "changed";
  });
}

/** Needs nothing of the match but its id, so that it works on one that cannot be loaded. */
export async function callOff(site: Site, tx: Db, id: string): Promise<"changed"> {
  const data = { status: "cancelled", turn: null, deadlineAt: null, dueAt: null, brokenAt: null } as const;
  await tx.match.update({ where: { id }, data });
  await tx.seat.updateMany({
    where: { matchId: id },
    data: { status: "cancelled", result: null, listedAt: site.now() },
  });
  await tx.invitation.deleteMany({ where: { matchId: id } });
  return "changed";
}

export const cancelMatch = (site: Site, caller: Caller, id: string): Promise<MatchView> =>
  changeAsHost(site, caller, id, (tx) => callOff(site, tx, id));

/** Shrinks the table to those who are here, which fills it. */
export function startEarly(site: Site, caller: Caller, id: string): Promise<MatchView> {
  return changeAsHost(site, caller, id, async (tx, match) => {
    const min = Math.max(2, match.game.seatRange(match.ruleset.rules).min);
    if (match.seats.length < min) throw new Refusal("BAD_REQUEST", `This match needs at least ${min} players.`);
    await tx.match.update({ where: { id }, data: { seatCount: match.seats.length } });
  });
}

export function addBot(site: Site, caller: Caller, id: string, bot: Strength): Promise<MatchView> {
  return changeAsHost(site, caller, id, async (tx, match) => {
    if (freeSeats(match) === 0) throw new Refusal("CONFLICT", "No seat is free. Withdraw an invitation first.");
    await addSeat(site, tx, match, { bot });
  });
}

/** `key` rather than a seat's number, which shifts when somebody else leaves. */
export function removePlayer(site: Site, caller: Caller, id: string, key: number): Promise<MatchView> {
  return changeAsHost(site, caller, id, async (tx, match) => {
    if (requireSeat(match, caller).joinedAtRevision === key)
      throw new Refusal("BAD_REQUEST", "You cannot remove yourself.");
    const userId = match.seats.find((seat) => seat.joinedAtRevision === key)?.userId;
    if (userId) await tx.match.update({ where: { id }, data: { removedIds: { push: userId } } });
    await tx.seat.deleteMany({ where: { matchId: id, joinedAtRevision: key } });
  });
}

export const renewLink = (site: Site, caller: Caller, id: string): Promise<MatchView> =>
  changeAsHost(site, caller, id, (tx) => tx.match.update({ where: { id }, data: { inviteCode: newToken() } }));
