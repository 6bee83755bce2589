import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import type { Queryable } from "@/server/platform/db/rows";
import { Refusal } from "@/server/platform/errors";
import {
  findMatch,
  nextPerson,
  noSuchMatch,
  type StoredInvitation,
  type StoredMatch,
  type StoredSeat,
} from "../store/stored-match";

/** The seats that the caller plays: their own, or on one device those of all the people there. */
export function seatsOf({ seats, policy }: StoredMatch, caller: Caller | null): readonly StoredSeat[] {
  const own = seats.filter((seat) => seat.userId === caller?.id);
  return policy.device && own.length > 0 ? seats.filter(({ bot }) => bot === null) : own;
}

/** Whoever has the device now; nobody while it is covered. What one person has watched on a shared screen, all have. */
function seatAtDevice(match: StoredMatch): StoredSeat | undefined {
  const { policy, holder, seats } = match;
  if (policy.device === "cover") return holder === null ? undefined : seats[holder];
  const next = nextPerson(match);
  return next && { ...next, seenRevision: Math.max(...seats.map(({ seenRevision }) => seenRevision)) };
}

/** The seat with whose eyes the caller looks, and for which they act. */
export function seatOf(match: StoredMatch, caller: Caller | null): StoredSeat | undefined {
  const own = match.seats.find((seat) => seat.userId === caller?.id);
  return own && match.policy.device && match.status === "playing" ? seatAtDevice(match) : own;
}

/** `caller.email` is verified: an unverified address is matched to nothing. */
export const isFor = (invitation: StoredInvitation, caller: Caller): boolean =>
  invitation.userId === caller.id || (invitation.email !== null && invitation.email === caller.email);

export const pendingInvitations = (match: StoredMatch): StoredInvitation[] =>
  match.invitations.filter((invitation) => !invitation.declined);

export const invitationsFor = (match: StoredMatch, caller: Caller | null): StoredInvitation[] =>
  pendingInvitations(match).filter((invitation) => caller !== null && isFor(invitation, caller));

export const freeSeats = (match: StoredMatch): number =>
  match.seatCount - match.seats.length - pendingInvitations(match).length;

/** Players and invited people may look; at a public match anybody may, and at any an admin, as a spectator. To others the match does not exist. */
export function requireVisible(match: StoredMatch | null, caller: Caller): StoredMatch {
  if (!match) throw noSuchMatch();
  if (seatsOf(match, caller).length > 0 || invitationsFor(match, caller).length > 0) return match;
  if (match.policy.audience === "public" || caller.isAdmin) return match;
  throw noSuchMatch();
}

export const loadVisibleMatch = async (db: Queryable, caller: Caller, id: string): Promise<StoredMatch> =>
  requireVisible(await findMatch(db, id), caller);

export function requireSeat(match: StoredMatch, caller: Caller): StoredSeat {
  const seat = seatOf(match, caller);
  if (seat) return seat;
  throw new Refusal("FORBIDDEN", message(seatsOf(match, caller).length > 0 ? "play:covered" : "play:noSeat"));
}

/** Not once a rated match has started, since a host who was losing could then make it unrated. */
export function canGiveHelp(match: StoredMatch, caller: Caller | null): boolean {
  const { status, policy, recall, isRated, hostId } = match;
  if (hostId !== caller?.id || policy.help === "never" || policy.isSolo || recall === "open") return false;
  return status === "open" || (status === "playing" && !isRated);
}
