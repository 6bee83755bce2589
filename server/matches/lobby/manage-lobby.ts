import type { Strength } from "@/games/bots";
import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { newToken } from "@/server/platform/tokens";
import { changeMatch } from "../store/change-match";
import { freeSeats, requireSeat, requireVisible } from "../views/access";
import type { MatchView } from "../views/schemas";
import { changeAsHost, requireOpen } from "./change-lobby";

export async function leaveMatch(site: Site, caller: Caller, id: string): Promise<void> {
  await changeMatch(site, id, (_tx, match) => {
    const seat = requireSeat(requireVisible(match, caller), caller);
    requireOpen(match);
    if (match.hostId === caller.id) throw new Refusal("BAD_REQUEST", message("lobby:refusal.hostLeaves"));
    return { removeSeat: seat.joinedAtRevision };
  });
}

export const cancelAsHost = (site: Site, caller: Caller, id: string): Promise<MatchView> =>
  changeAsHost(site, caller, id, () => ({ cancel: { cause: "host", by: caller.id } }));

/** Drops the empty seats, so that the match is full and starts. */
export function startEarly(site: Site, caller: Caller, id: string): Promise<MatchView> {
  return changeAsHost(site, caller, id, (_tx, match) => {
    const min = Math.max(2, match.game.seatRange(match.rules).min);
    if (match.seats.length < min) throw new Refusal("BAD_REQUEST", message("lobby:refusal.tooFew", { min }));
    return { set: { seatCount: match.seats.length } };
  });
}

export function addBot(site: Site, caller: Caller, id: string, bot: Strength): Promise<MatchView> {
  return changeAsHost(site, caller, id, (_tx, match) => {
    if (freeSeats(match) === 0) throw new Refusal("CONFLICT", message("lobby:refusal.noFreeSeat"));
    return { addSeat: { bot } };
  });
}

/** `key` rather than a seat's number, which shifts when somebody else leaves. */
export function removePlayer(site: Site, caller: Caller, id: string, key: number): Promise<MatchView> {
  return changeAsHost(site, caller, id, (_tx, match) => {
    if (requireSeat(match, caller).joinedAtRevision === key)
      throw new Refusal("BAD_REQUEST", message("lobby:refusal.removeSelf"));
    return { removeSeat: key, bar: match.seats.find((seat) => seat.joinedAtRevision === key)?.userId ?? undefined };
  });
}

export const renewLink = (site: Site, caller: Caller, id: string): Promise<MatchView> =>
  changeAsHost(site, caller, id, () => ({ set: { inviteCode: newToken() } }));
