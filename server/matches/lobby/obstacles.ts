import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import { findBlocked } from "@/server/people/blocks";
import type { Db } from "@/server/platform/db/database";
import { Refusal } from "@/server/platform/errors";
import type { StoredInvitation, StoredMatch } from "../store/stored-match";
import { freeSeats, invitationsFor, pendingInvitations } from "../views/access";
import { refuseIfClosed } from "./change-lobby";
import type { InviteLink } from "./invite-link";

/** The invitations that hold a seat for this caller: their own, and that of the link that they came by. */
export function heldFor(match: StoredMatch, caller: Caller | null, link?: InviteLink): StoredInvitation[] {
  const own = invitationsFor(match, caller);
  return pendingInvitations(match).filter((one) => one.id === link?.invitationId || own.includes(one));
}

/** Why the caller cannot take a seat, or null if they can. Pages ask it too, so as to offer nothing that would fail. */
export async function findObstacle(
  db: Db,
  match: StoredMatch,
  caller: Caller,
  link?: InviteLink,
): Promise<Refusal | null> {
  if (match.status !== "open") return refuseIfClosed(match);
  const isInvited = heldFor(match, caller, link).length > 0;
  if (!isInvited && freeSeats(match) <= 0) return new Refusal("CONFLICT", message("lobby:refusal.seatsHeld"));
  return findPersonalObstacle(db, match, caller, { isInvited });
}

/** What keeps this caller from any seat of the match, even if there is one to be had. */
export async function findPersonalObstacle(
  db: Db,
  match: StoredMatch,
  caller: Caller,
  { isInvited }: { isInvited: boolean },
): Promise<Refusal | null> {
  if (!isInvited && (await db.match.count({ where: { id: match.id, removedIds: { has: caller.id } } })) > 0) {
    return new Refusal("FORBIDDEN", message("lobby:refusal.removed"));
  }
  const userIds = match.seats.flatMap(({ userId }) => userId ?? []);
  const unavailable = await findUnavailable(db, caller.id, userIds);
  return unavailable.length > 0 ? new Refusal("FORBIDDEN", message("lobby:refusal.cannotShare")) : null;
}

/** Those of `userIds` who cannot be in a new match with this user: one has blocked the other, or they are suspended. */
export async function findUnavailable(db: Db, userId: string, userIds: string[]): Promise<string[]> {
  const blocked = await findBlocked(db, userId);
  const suspended = await db.user.findMany({
    where: { id: { in: userIds }, suspendedAt: { not: null } },
    select: { id: true },
  });
  return userIds.filter((id) => blocked.includes(id) || suspended.some((user) => user.id === id));
}
