import type { Caller } from "../accounts/authenticate";
import type { Db } from "../db/database";
import { Refusal } from "../errors";
import { enqueue } from "../jobs/queue";
import { withinLimits } from "../limits";
import { mailJob } from "../mail/kinds";
import type { Site } from "../site";
import { after } from "../time";
import { newId } from "../tokens";
import { freeSeats, pendingInvitations } from "./access";
import { changeTable, requireOpenHost } from "./change-table";
import { type Invitee, inviteeKey, readInvitees } from "./invite-list";
import { presentMatch } from "./present";
import type { MatchView } from "./schemas";
import type { StoredMatch } from "./stored-match";

/** Reads a pasted list and runs `send` on the caller's allowance, which is given back if it fails. */
export async function withInvitees<Result>(
  site: Site,
  caller: Caller,
  pasted: readonly string[],
  send: (invitees: readonly Invitee[]) => Promise<Result>,
): Promise<Result> {
  const invitees = await readInvitees(site.db, pasted);
  if (caller.isGuest && invitees.length > 0) {
    throw new Refusal("FORBIDDEN", "Sign up to send invitations, or share the match's link instead.");
  }
  const limit = caller.email ? "invitationsByVerified" : "invitationsByUnverified";
  return withinLimits(site.limits, [[limit, caller.id, invitees.length]], () => send(invitees));
}

/** A name is compared with names and an address with addresses; anything more would tell whose an address is. */
function checkInvitees(match: StoredMatch, host: Caller, invitees: readonly Invitee[]): void {
  const present = [
    ...match.seats.map((seat) => seat.userId),
    ...pendingInvitations(match).map((one) => one.userId ?? one.email),
  ];
  for (const invitee of invitees) {
    const key = inviteeKey(invitee);
    const label = "email" in invitee ? invitee.email : invitee.name;
    if (key === host.id || key === host.email)
      throw new Refusal("BAD_REQUEST", `${label} is you, and you have a seat.`);
    if (present.includes(key)) throw new Refusal("BAD_REQUEST", `${label} has a seat or an invitation already.`);
  }
  const free = freeSeats(match);
  if (invitees.length > free) {
    const seats = free === 1 ? "1 seat is" : `${free} seats are`;
    throw new Refusal("BAD_REQUEST", `You are inviting ${invitees.length}, but ${seats} free.`);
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
    tx,
    data.map(({ id }) => mailJob({ type: "invitation", invitationId: id }, now)),
  );
}

export function invite(
  site: Site,
  caller: Caller,
  input: { id: string; invite: readonly string[] },
): Promise<MatchView> {
  return withInvitees(site, caller, input.invite, async (invitees) => {
    if (invitees.length === 0) throw new Refusal("BAD_REQUEST", "Give at least one name or email address.");
    const changed = await changeTable(site, input.id, async (tx, match) => {
      requireOpenHost(match, caller);
      await addInvitations(site, tx, match, caller, invitees);
      return "changed";
    });
    return presentMatch(site, changed, caller);
  });
}

export async function withdrawInvitation(
  site: Site,
  caller: Caller,
  id: string,
  invitationId: string,
): Promise<MatchView> {
  const changed = await changeTable(site, id, async (tx, match) => {
    requireOpenHost(match, caller);
    const { count } = await tx.invitation.deleteMany({ where: { id: invitationId, matchId: id } });
    return count > 0 ? "changed" : "unchanged";
  });
  return presentMatch(site, changed, caller);
}
