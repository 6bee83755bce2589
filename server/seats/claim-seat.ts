import { z } from "zod";
import { message } from "@/messages/message";
import type { Translator } from "@/messages/translator";
import type { Caller } from "@/server/accounts/authenticate";
import { asSeatHolder } from "@/server/matches/lobby/change-lobby";
import { findPersonalObstacle } from "@/server/matches/lobby/obstacles";
import { isPending, stateOfLink } from "@/server/matches/lobby/seat-link-state";
import { changeMatch, type Decide } from "@/server/matches/store/change-match";
import { noticeJob } from "@/server/matches/store/notice";
import { momentOf, reloadMatch, type StoredMatch } from "@/server/matches/store/stored-match";
import { seatOf } from "@/server/matches/views/access";
import { presentMatch } from "@/server/matches/views/present";
import type { MatchView } from "@/server/matches/views/schemas";
import type { Db } from "@/server/platform/db/database";
import type { SeatLink } from "@/server/platform/db/generated/client";
import { Refusal } from "@/server/platform/errors";
import { enqueue } from "@/server/platform/jobs/queue";
import type { Site } from "@/server/platform/site";
import { describeDuration } from "@/server/platform/time";
import { isSuspended, withLinkChange } from "./issue-link";
import { deadSeatLink, findLinkByCode } from "./link-code";

export const seatOffer = z.object({
  matchId: z.string(),
  game: z.string(),
  host: z.string(),
  guestName: z.string(),
  /** Null once the link has opened. */
  opensAt: z.string().nullable(),
  /** The caller holds the very seat that the link is for. */
  isYours: z.boolean(),
  /** Why the caller cannot take it, apart from the wait. */
  obstacle: z.string().nullable(),
});
export type SeatOffer = z.infer<typeof seatOffer>;

const holdsSeat = (match: StoredMatch, link: SeatLink, caller: Caller | null): boolean =>
  seatOf(match, caller)?.number === link.seat;

async function requirePending(db: Db, match: StoredMatch, link: SeatLink, now: Date): Promise<void> {
  if (!isPending(stateOfLink(match, link, now)) || (await isSuspended(db, link.guestId))) throw deadSeatLink();
}

async function findObstacle(db: Db, match: StoredMatch, caller: Caller): Promise<Refusal | null> {
  if (seatOf(match, caller)) return new Refusal("FORBIDDEN", message("seats:refusal.seated"));
  return findPersonalObstacle(db, match, caller, { isInvited: false });
}

/** It changes nothing, so that a chat app may fetch the link. */
export async function describeSeatOffer(
  { site, caller, t }: { site: Site; caller: Caller | null; t: Translator },
  code: string,
): Promise<SeatOffer> {
  const link = await findLinkByCode(site, code);
  const match = await reloadMatch(site.db, link.matchId);
  const isYours = holdsSeat(match, link, caller);
  if (!isYours) await requirePending(site.db, match, link, site.now());
  const obstacle = caller && (await findObstacle(site.db, match, caller));
  const opensAt = momentOf(match, link.opensAt);
  return {
    matchId: match.id,
    game: match.game.id,
    host: match.hostName,
    guestName: link.guestName,
    opensAt: opensAt > site.now() ? opensAt.toISOString() : null,
    isYours,
    obstacle: obstacle?.reason ? t(obstacle.reason) : null,
  };
}

/** Only the seat's holder changes. How far it has watched stays with it, so no face that it has spent is shown again. */
export async function claimSeat(site: Site, caller: Caller, code: string): Promise<MatchView> {
  const { id: linkId, matchId } = await findLinkByCode(site, code);
  const claim: Decide = async (tx, match) => {
    const now = site.now();
    // Read again under the match's lock, since it may have been refused or used meanwhile.
    const link = await tx.seatLink.findUniqueOrThrow({ where: { id: linkId } });
    if (link.outcome === "used" && holdsSeat(match, link, caller)) return null;
    await requirePending(tx, match, link, now);
    const obstacle = await findObstacle(tx, match, caller);
    if (obstacle) throw obstacle;
    const waitMs = momentOf(match, link.opensAt).getTime() - now.getTime();
    if (waitMs > 0) throw new Refusal("CONFLICT", message("seats:refusal.notYet", { wait: describeDuration(waitMs) }));
    const seat = match.seats[link.seat];
    if (!seat || !link.guestId) throw deadSeatLink();
    const { userId } = await asSeatHolder(site, tx, caller, seat.salt);
    await tx.seatLink.update({ where: { id: linkId }, data: { outcome: "used", endedAt: now } });
    await enqueue(site, tx, [noticeJob({ type: "seatTaken", matchId, userId: link.guestId, linkId }, now)]);
    return withLinkChange(match, { seats: [{ key: seat.joinedAtRevision, set: { userId } }] });
  };
  return presentMatch(site, await changeMatch(site, matchId, claim, { by: caller.id }), caller);
}
