import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import type { Db } from "@/server/platform/db/database";
import { Refusal } from "@/server/platform/errors";
import {
  findMatch,
  noSuchMatch,
  type StoredInvitation,
  type StoredMatch,
  type StoredSeat,
} from "../store/stored-match";

export const seatOf = (match: StoredMatch, caller: Caller | null): StoredSeat | undefined =>
  match.seats.find((seat) => seat.userId === caller?.id);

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
  if (seatOf(match, caller) || invitationsFor(match, caller).length > 0) return match;
  if (match.policy.audience === "public" || caller.isAdmin) return match;
  throw noSuchMatch();
}

export const loadVisibleMatch = async (db: Db, caller: Caller, id: string): Promise<StoredMatch> =>
  requireVisible(await findMatch(db, id), caller);

export function requireSeat(match: StoredMatch, caller: Caller): StoredSeat {
  const seat = seatOf(match, caller);
  if (!seat) throw new Refusal("FORBIDDEN", message("play:noSeat"));
  return seat;
}
