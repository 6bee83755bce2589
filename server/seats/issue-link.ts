import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import { isPending, stateOfLink } from "@/server/matches/lobby/seat-link-state";
import { changeAsPlayer } from "@/server/matches/play/change-as-player";
import type { MatchChange } from "@/server/matches/store/change-match";
import { noticeJob } from "@/server/matches/store/notice";
import { isHeldByPerson, nameOf, type StoredMatch, type StoredSeat, timeIn } from "@/server/matches/store/stored-match";
import type { MatchView } from "@/server/matches/views/schemas";
import type { Db } from "@/server/platform/db/database";
import type { SeatLink } from "@/server/platform/db/generated/client";
import { Refusal } from "@/server/platform/errors";
import { enqueue } from "@/server/platform/jobs/queue";
import type { Site } from "@/server/platform/site";
import { after, DAY, describeDuration } from "@/server/platform/time";
import { newId } from "@/server/platform/tokens";
import { endWait, NOTICE_PERIOD, startWait } from "./clock-wait";

const MOST_LINKS_FOR_A_SEAT = 3;
/** Or a host could simply ask again, until an hour came in which the guest was asleep. */
const PAUSE_AFTER_REFUSAL = DAY;

interface SeatChoice {
  readonly id: string;
  readonly seat: number;
}

/** Adds to a change that open pages are to ask for the match's links again. */
export const withLinkChange = (match: StoredMatch, change: MatchChange): MatchChange => ({
  ...change,
  set: { ...change.set, seatLinkChanges: match.seatLinkChanges + 1 },
});

function requireHost(match: StoredMatch, caller: Caller): void {
  if (match.hostId !== caller.id) throw new Refusal("FORBIDDEN", message("lobby:refusal.hostOnly"));
}

export const isSuspended = async (db: Db, id: string | null): Promise<boolean> =>
  id !== null && (await db.user.count({ where: { id, suspendedAt: { not: null } } })) > 0;

async function requireGuestSeat(
  tx: Db,
  match: StoredMatch,
  number: number,
): Promise<{ seat: StoredSeat; guestId: string }> {
  if (match.status !== "playing") throw new Refusal("CONFLICT", message("seats:refusal.notRunning"));
  const seat = match.seats[number];
  const guestId = seat?.isGuest && isHeldByPerson(match, seat) && seat.userId;
  if (!seat || !guestId || guestId === match.hostId || (await isSuspended(tx, guestId))) {
    throw new Refusal("BAD_REQUEST", message("seats:refusal.notGuestSeat"));
  }
  return { seat, guestId };
}

function requireAllowance(earlier: readonly SeatLink[], now: Date): void {
  if (earlier.length >= MOST_LINKS_FOR_A_SEAT) {
    throw new Refusal("TOO_MANY_REQUESTS", message("seats:refusal.tooManyLinks", { most: MOST_LINKS_FOR_A_SEAT }));
  }
  for (const { outcome, endedAt } of earlier) {
    const waitMs = outcome === "refused" && endedAt ? after(endedAt, PAUSE_AFTER_REFUSAL).getTime() - now.getTime() : 0;
    if (waitMs <= 0) continue;
    throw new Refusal("TOO_MANY_REQUESTS", message("seats:refusal.justRefused", { wait: describeDuration(waitMs) }));
  }
}

/** While the seat has a link that is pending, it changes nothing. */
export function issueSeatLink(site: Site, caller: Caller, input: SeatChoice): Promise<MatchView> {
  return changeAsPlayer(site, caller, input.id, async (tx, match) => {
    requireHost(match, caller);
    const { seat, guestId } = await requireGuestSeat(tx, match, input.seat);
    const now = site.now();
    const place = { matchId: match.id, seat: seat.number };
    const earlier = await tx.seatLink.findMany({ where: place });
    if (earlier.some((link) => isPending(stateOfLink(match, link, now)))) return null;
    requireAllowance(earlier, now);
    const linkId = newId();
    await tx.seatLink.create({
      data: {
        ...place,
        id: linkId,
        guestId,
        guestName: nameOf(seat),
        issuedAt: now,
        issuedAtRevision: match.revision,
        opensAt: timeIn(match, now) + NOTICE_PERIOD,
      },
    });
    await enqueue(site, tx, [noticeJob({ type: "seatLink", matchId: match.id, userId: guestId, linkId }, now)]);
    return withLinkChange(match, startWait(match, seat, now));
  });
}

async function endLink(
  site: Site,
  tx: Db,
  match: StoredMatch,
  seat: StoredSeat | undefined,
  outcome: "refused" | "withdrawn",
): Promise<MatchChange | null> {
  if (!seat) return null;
  const now = site.now();
  const links = await tx.seatLink.findMany({ where: { matchId: match.id, seat: seat.number } });
  const link = links.find((one) => isPending(stateOfLink(match, one, now)));
  if (!link) return null;
  await tx.seatLink.update({ where: { id: link.id }, data: { outcome, endedAt: now } });
  return withLinkChange(match, endWait(match, seat, now));
}

/** The seat's holder can do this until the moment at which the link is used. */
export const refuseSeatLink = (site: Site, caller: Caller, id: string): Promise<MatchView> =>
  changeAsPlayer(site, caller, id, (tx, match, seat) => endLink(site, tx, match, seat, "refused"));

export const withdrawSeatLink = (site: Site, caller: Caller, input: SeatChoice): Promise<MatchView> =>
  changeAsPlayer(site, caller, input.id, (tx, match) => {
    requireHost(match, caller);
    return endLink(site, tx, match, match.seats[input.seat], "withdrawn");
  });
