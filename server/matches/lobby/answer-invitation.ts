import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import type { Db } from "@/server/platform/db/database";
import { Refusal } from "@/server/platform/errors";
import { enqueue } from "@/server/platform/jobs/queue";
import type { Site } from "@/server/platform/site";
import { changeMatch, type Decide, type MatchChange } from "../store/change-match";
import { noticeJob } from "../store/notice";
import { noSuchMatch, type StoredInvitation, type StoredMatch } from "../store/stored-match";
import { invitationsFor, requireVisible, seatOf } from "../views/access";
import { presentMatch } from "../views/present";
import type { MatchView } from "../views/schemas";
import { asSeatHolder, requireOpen } from "./change-lobby";
import { deadInvitation, findInviteLink, type InviteLink, keepLinksFor } from "./invite-link";
import { findObstacle, heldFor } from "./obstacles";

const among = (invitations: readonly StoredInvitation[]): { in: string[] } => ({ in: invitations.map(({ id }) => id) });

export async function takeSeat(
  site: Site,
  tx: Db,
  match: StoredMatch,
  caller: Caller,
  salt: string,
  link?: InviteLink,
): Promise<MatchChange> {
  const held = heldFor(match, caller, link);
  // The link was read before the match was locked, and may have been used or withdrawn since.
  if (link?.invitationId && !held.some(({ id }) => id === link.invitationId)) throw deadInvitation();
  const obstacle = await findObstacle(tx, match, caller, link);
  if (obstacle) throw obstacle;
  await keepLinksFor(tx, caller, match.id, held);
  await tx.invitation.deleteMany({ where: { matchId: match.id, OR: [{ id: among(held) }, { userId: caller.id }] } });
  return { addSeat: await asSeatHolder(site, tx, caller, salt) };
}

/** Joining twice changes nothing. */
export async function joinMatch(site: Site, caller: Caller, inviteCode: string, salt: string): Promise<MatchView> {
  const link = await findInviteLink(site, caller, inviteCode);
  const join: Decide = (tx, match) => (seatOf(match, caller) ? null : takeSeat(site, tx, match, caller, salt, link));
  return presentMatch(site, await changeMatch(site, link.matchId, join, { by: caller.id }), caller);
}

export async function acceptInvitation(site: Site, caller: Caller, matchId: string, salt: string): Promise<MatchView> {
  const accept: Decide = (tx, match) => {
    if (seatOf(match, caller)) return null;
    if (match.policy.audience !== "public" && invitationsFor(match, caller).length === 0) throw noSuchMatch();
    return takeSeat(site, tx, match, caller, salt);
  };
  return presentMatch(site, await changeMatch(site, matchId, accept, { by: caller.id }), caller);
}

async function decline(site: Site, tx: Db, invitations: readonly StoredInvitation[]): Promise<MatchChange> {
  if (invitations.length === 0) throw new Refusal("NOT_FOUND", message("lobby:refusal.noInvitation"));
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
  await changeMatch(site, link.matchId, (tx, match) => {
    requireOpen(match);
    return decline(site, tx, heldFor(match, null, link));
  });
}
