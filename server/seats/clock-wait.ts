import type { MatchChange } from "@/server/matches/store/change-match";
import { awaitedSeats, clockWaitMs } from "@/server/matches/store/deadlines";
import { type StoredMatch, type StoredSeat, timeIn } from "@/server/matches/store/stored-match";
import { after, HOUR, MINUTE } from "@/server/platform/time";

/** For this long a new link opens nothing, so that the seat's holder can refuse it. */
export const NOTICE_PERIOD = HOUR;
/** The clock waits a little longer, or a quick match would be lost before anybody could use the link. */
export const CLOCK_WAIT: number = NOTICE_PERIOD + 15 * MINUTE;

/** Makes the seat's clock wait for `waitMs` from now, in place of whatever it still had to wait. */
function setWait(match: StoredMatch, seat: StoredSeat, waitMs: number, now: Date): MatchChange {
  const { deadlineAt } = match;
  const isRunning = deadlineAt && awaitedSeats(match).includes(seat);
  return {
    set: isRunning ? { deadlineAt: after(deadlineAt, waitMs - clockWaitMs(match, seat, now)) } : {},
    seats: [{ key: seat.joinedAtRevision, set: { clockWaitsUntil: timeIn(match, now) + waitMs } }],
  };
}

/** Only a seat's first link stops its clock, so that a host cannot hold a match up with more. */
export const startWait = (match: StoredMatch, seat: StoredSeat, now: Date): MatchChange =>
  seat.clockWaitsUntil === null ? setWait(match, seat, CLOCK_WAIT, now) : {};

export const endWait = (match: StoredMatch, seat: StoredSeat, now: Date): MatchChange => setWait(match, seat, 0, now);
