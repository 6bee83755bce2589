import type { Caller } from "@/server/accounts/authenticate";
import { findBlocked } from "@/server/people/blocks";
import type { Db } from "@/server/platform/db/database";
import { Refusal } from "@/server/platform/errors";
import { enqueue } from "@/server/platform/jobs/queue";
import type { Site } from "@/server/platform/site";
import { changeMatch, type Decide, type MatchChange } from "../store/change-match";
import { noticeJob } from "../store/notice";
import { noSuchMatch, reloadMatch, type StoredInvitation, type StoredMatch } from "../store/stored-match";
import { freeSeats, invitationsFor, pendingInvitations, requireVisible, seatOf } from "../views/access";
import { presentMatch } from "../views/present";
import type { InvitePreview, MatchView } from "../views/schemas";
import { asSeatHolder, requireOpen, whyClosed } from "./change-lobby";
import { deadInvitation, findInviteLink, type InviteLink, keepLinksFor } from "./invite-link";

/** The invitations that hold a seat for this caller. */
function heldFor(match: StoredMatch, caller: Caller | null, { invitationId }: InviteLink): StoredInvitation[] {
  const own = invitationsFor(match, caller);
  return pendingInvitations(match).filter((invitation) => invitation.id === invitationId || own.includes(invitation));
}

function whyNoSeat(match: StoredMatch, held: readonly StoredInvitation[]): string | null {
  if (match.status !== "open" || held.length > 0 || freeSeats(match) > 0) return whyClosed(match);
  return "The seats left are held for invited players. If you are one of them, use the link in your email.";
}

const among = (invitations: readonly StoredInvitation[]): { in: string[] } => ({ in: invitations.map(({ id }) => id) });

async function takeSeat(
  site: Site,
  tx: Db,
  match: StoredMatch,
  caller: Caller,
  link: InviteLink,
  salt: string,
): Promise<MatchChange> {
  const held = heldFor(match, caller, link);
  // The link was read before the match was locked, and may have been used or withdrawn since.
  if (link.invitationId && !held.some(({ id }) => id === link.invitationId)) throw deadInvitation();
  const obstacle = whyNoSeat(match, held);
  if (obstacle) throw new Refusal("CONFLICT", obstacle);
  if (held.length === 0 && (await tx.match.count({ where: { id: match.id, removedIds: { has: caller.id } } })) > 0) {
    throw new Refusal("FORBIDDEN", "The host has removed you from this match.");
  }
  const blocked = await findBlocked(tx, caller.id);
  if (match.seats.some(({ userId }) => userId && blocked.includes(userId))) {
    throw new Refusal("FORBIDDEN", "You cannot share a table with one of these players.");
  }
  if (held.length > 0) await keepLinksFor(tx, caller.id, match.id, among(held).in);
  await tx.invitation.deleteMany({ where: { matchId: match.id, OR: [{ id: among(held) }, { userId: caller.id }] } });
  return { addSeat: await asSeatHolder(site, tx, caller, salt) };
}

/** Joining twice changes nothing. */
export async function joinMatch(site: Site, caller: Caller, inviteCode: string, salt: string): Promise<MatchView> {
  const link = await findInviteLink(site, caller, inviteCode);
  const join: Decide = (tx, match) => (seatOf(match, caller) ? null : takeSeat(site, tx, match, caller, link, salt));
  return presentMatch(site, await changeMatch(site, link.matchId, join, { by: caller.id }), caller);
}

export async function acceptInvitation(site: Site, caller: Caller, matchId: string, salt: string): Promise<MatchView> {
  const accept: Decide = (tx, match) => {
    if (seatOf(match, caller)) return null;
    if (match.policy.audience !== "public" && invitationsFor(match, caller).length === 0) throw noSuchMatch();
    return takeSeat(site, tx, match, caller, { matchId }, salt);
  };
  return presentMatch(site, await changeMatch(site, matchId, accept, { by: caller.id }), caller);
}

async function decline(site: Site, tx: Db, invitations: readonly StoredInvitation[]): Promise<MatchChange> {
  if (invitations.length === 0) throw new Refusal("NOT_FOUND", "You have no invitation to this match.");
  await tx.invitation.updateMany({ where: { id: among(invitations) }, data: { declined: true } });
  await tx.link.deleteMany({ where: { invitationId: among(invitations) } });
  await enqueue(
    site,
    tx,
    invitations.map(({ id }) => noticeJob({ type: "declined", invitationId: id }, site.now())),
  );
  return {};
}

export async function declineInvitation(site: Site, caller: Caller, matchId: string): Promise<void> {
  await changeMatch(site, matchId, (tx, match) => {
    requireOpen(requireVisible(match, caller));
    return decline(site, tx, invitationsFor(match, caller));
  });
}

/** Needs no account. */
export async function declineByLink(site: Site, inviteCode: string): Promise<void> {
  const link = await findInviteLink(site, null, inviteCode);
  await changeMatch(site, link.matchId, (tx, match) => decline(site, tx, heldFor(match, null, link)));
}

export async function previewInvitation(site: Site, caller: Caller | null, inviteCode: string): Promise<InvitePreview> {
  const link = await findInviteLink(site, caller, inviteCode);
  const match = await reloadMatch(site.db, link.matchId);
  return {
    matchId: match.id,
    game: match.game.id,
    ruleset: match.ruleset.name,
    recall: match.recall,
    turnSeconds: match.turnSeconds,
    host: match.hostName,
    seats: match.seatCount,
    seated: match.seats.length,
    email: heldFor(match, null, link)[0]?.email ?? null,
    youAreSeated: seatOf(match, caller) !== undefined,
    // Somebody who is signed out may yet turn out to be invited.
    obstacle: caller ? whyNoSeat(match, heldFor(match, caller, link)) : whyClosed(match),
  };
}
