import type { SeatLink } from "@/server/platform/db/generated/client";
import { after, DAY } from "@/server/platform/time";
import { isHeldByPerson, momentOf, type StoredMatch } from "../store/stored-match";

/** How long a link for a lost seat works, once it has opened. */
const LIFETIME = 7 * DAY;

export const SEAT_LINK_STATES = ["waiting", "open", "used", "refused", "withdrawn", "lapsed"] as const;
export type SeatLinkState = (typeof SEAT_LINK_STATES)[number];

/** A link lapses when its seat turns out not to be lost: the guest begins a turn, signs up or leaves the match. */
export function stateOfLink(match: StoredMatch, link: SeatLink, now: Date): SeatLinkState {
  if (link.outcome) return link.outcome;
  const seat = match.seats[link.seat];
  if (match.status !== "playing" || !seat?.isGuest || seat.userId !== link.guestId) return "lapsed";
  if (!isHeldByPerson(match, seat) || seat.turnStartRevision > link.issuedAtRevision) return "lapsed";
  const opensAt = momentOf(match, link.opensAt);
  if (now < opensAt) return "waiting";
  return now < after(opensAt, LIFETIME) ? "open" : "lapsed";
}

export const isPending = (state: SeatLinkState): boolean => state === "waiting" || state === "open";
