import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import { displayAddress } from "@/server/accounts/identity";
import type { Db } from "@/server/platform/db/database";
import { Refusal } from "@/server/platform/errors";
import { enqueue } from "@/server/platform/jobs/queue";
import { type Charge, withinLimits } from "@/server/platform/limits";
import type { Site } from "@/server/platform/site";
import { after } from "@/server/platform/time";
import { newId } from "@/server/platform/tokens";
import { noticeJob } from "../store/notice";
import type { StoredMatch } from "../store/stored-match";
import { freeSeats, pendingInvitations } from "../views/access";
import type { MatchView } from "../views/schemas";
import { changeAsHost } from "./change-lobby";
import { type Invitee, inviteeKey, readInvitees } from "./invite-list";
import { findUnavailable } from "./obstacles";

export const invitationCharge = (caller: Caller, count: number): Charge => [
  caller.email ? "invitationsByVerified" : "invitationsByUnverified",
  caller.id,
  count,
];

/** Reads a pasted list and runs `send` on the caller's allowance, which is given back if it fails. */
export async function withInvitees<Result>(
  site: Site,
  caller: Caller,
  pasted: readonly string[],
  send: (invitees: readonly Invitee[]) => Promise<Result>,
): Promise<Result> {
  const invitees = await readInvitees(site.db, pasted);
  if (caller.isGuest && invitees.length > 0) {
    throw new Refusal("FORBIDDEN", message("lobby:refusal.guestInvites"));
  }
  return withinLimits(site.limits, [invitationCharge(caller, invitees.length)], () => send(invitees));
}

/** A name is compared with names and an address with addresses; anything more would tell whose an address is. */
function checkInvitees(match: StoredMatch, host: Caller, invitees: readonly Invitee[]): void {
  const present = [
    ...match.seats.map((seat) => seat.userId),
    ...pendingInvitations(match).map((one) => one.userId ?? one.email),
  ];
  for (const invitee of invitees) {
    const key = inviteeKey(invitee);
    const name = "email" in invitee ? displayAddress(invitee.email) : invitee.name;
    if (key === host.id || key === host.email)
      throw new Refusal("BAD_REQUEST", message("lobby:refusal.inviteSelf", { name }));
    if (present.includes(key)) throw new Refusal("BAD_REQUEST", message("lobby:refusal.invitedAlready", { name }));
  }
  const free = freeSeats(match);
  if (invitees.length > free) {
    throw new Refusal("BAD_REQUEST", message("lobby:refusal.tooManyInvited", { count: invitees.length, free }));
  }
}

export async function addInvitations(
  site: Site,
  tx: Db,
  match: StoredMatch,
  host: Caller,
  invitees: readonly Invitee[],
): Promise<void> {
  checkInvitees(match, host, invitees);
  const named = invitees.filter((invitee) => "userId" in invitee);
  const unavailable = await findUnavailable(tx, host.id, named.map(inviteeKey));
  const barred = named.find(({ userId }) => unavailable.includes(userId));
  if (barred) throw new Refusal("FORBIDDEN", message("lobby:refusal.cannotInvite", { name: barred.name }));
  const now = site.now();
  await tx.invitation.deleteMany({ where: { matchId: match.id, declined: true } });
  const data = invitees.map((invitee, place) => ({
    id: newId(),
    matchId: match.id,
    // A millisecond apart, to keep them in the order typed.
    createdAt: after(now, place),
    ...("email" in invitee ? { email: invitee.email } : { userId: invitee.userId }),
  }));
  await tx.invitation.createMany({ data });
  await enqueue(
    site,
    tx,
    data.map(({ id }) => noticeJob({ type: "invitation", invitationId: id }, now)),
  );
}

export function invite(
  site: Site,
  caller: Caller,
  input: { id: string; invite: readonly string[] },
): Promise<MatchView> {
  return withInvitees(site, caller, input.invite, async (invitees) => {
    if (invitees.length === 0) throw new Refusal("BAD_REQUEST", message("lobby:refusal.nobodyInvited"));
    return changeAsHost(site, caller, input.id, async (tx, match) => {
      await addInvitations(site, tx, match, caller, invitees);
      return {};
    });
  });
}

export const withdrawInvitation = (site: Site, caller: Caller, id: string, invitationId: string): Promise<MatchView> =>
  changeAsHost(site, caller, id, async (tx) => {
    await tx.invitation.deleteMany({ where: { id: invitationId, matchId: id } });
    return {};
  });
