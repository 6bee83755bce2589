import type { Caller } from "../accounts/authenticate";
import { Refusal } from "../errors";
import type { Site } from "../site";
import { requireSeat, requireVisible } from "./access";
import { changeTable, requireOpen, requireOpenHost } from "./change-table";
import { presentMatch } from "./present";
import type { MatchView } from "./schemas";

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

export async function cancelMatch(site: Site, caller: Caller, id: string): Promise<MatchView> {
  const cancelled = await changeTable(site, id, async (tx, match) => {
    requireOpenHost(match, caller);
    await tx.match.update({ where: { id }, data: { status: "cancelled" } });
    await tx.seat.updateMany({ where: { matchId: id }, data: { status: "cancelled", listedAt: site.now() } });
    await tx.invitation.deleteMany({ where: { matchId: id } });
    return "changed";
  });
  return presentMatch(site, cancelled, caller);
}

/** Shrinks the table to those who are here, which fills it. */
export async function startEarly(site: Site, caller: Caller, id: string): Promise<MatchView> {
  const started = await changeTable(site, id, async (tx, match) => {
    requireOpenHost(match, caller);
    const min = Math.max(2, match.game.seatRange(match.ruleset.rules).min);
    if (match.seats.length < min) throw new Refusal("BAD_REQUEST", `This match needs at least ${min} players.`);
    await tx.match.update({ where: { id }, data: { seatCount: match.seats.length } });
    return "changed";
  });
  return presentMatch(site, started, caller);
}
