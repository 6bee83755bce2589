import { after, DAY, HOUR, SECOND } from "@/server/platform/time";
import { isHeldByPerson, type StoredMatch, type StoredSeat } from "./stored-match";

export const PACE_SECONDS = { least: 10, usual: (3 * DAY) / SECOND, most: (14 * DAY) / SECOND } as const;
/** Below this, everybody is at the table: the clock waits until they are ready, and knows no reminder or vacation. */
export const LIVE_BELOW_SECONDS = HOUR / SECOND;
const READY_PATIENCE = DAY;
const SOLO_PATIENCE = 7 * DAY;
const REMINDER_AT = 0.8;

export const turnMs = ({ turnSeconds }: StoredMatch): number => turnSeconds * SECOND;

const isLive = (match: StoredMatch): boolean => match.turnSeconds < LIVE_BELOW_SECONDS;

/** The people whom the clock is waiting for. */
export const unreadySeats = (match: StoredMatch): StoredSeat[] =>
  isLive(match) && match.seatCount > 1
    ? match.seats.filter((seat) => isHeldByPerson(match, seat) && !seat.isReady)
    : [];

/** The deadline of a turn that begins now. Not being ready has one too, so that nothing waits for ever. */
export function freshDeadline(match: StoredMatch, now: Date): Date | null {
  const mover = match.turn === null ? undefined : match.seats[match.turn];
  if (!mover) return null;
  if (match.seatCount === 1) return after(now, SOLO_PATIENCE);
  if (unreadySeats(match).length > 0) return after(match.startedAt ?? now, READY_PATIENCE);
  if (!isHeldByPerson(match, mover)) return null;
  const isAway = !isLive(match) && mover.vacationUntil !== null && mover.vacationUntil > now;
  return after(isAway ? mover.vacationUntil : now, turnMs(match));
}

/** A turn's time covers all of its moves. */
export function clockAfter(before: StoredMatch, match: StoredMatch): Pick<StoredMatch, "deadlineAt" | "isReminded"> {
  const isSameTurn = match.turn === before.turn && match.turnBeganAfter === before.turnBeganAfter;
  const moverLeft = match.departures.slice(before.departures.length).some(({ seat }) => seat === match.turn);
  const isWaiting = unreadySeats(match).length > 0;
  const clockStarts = !isWaiting && unreadySeats(before).length > 0;
  const keeps = match.turn !== null && (isWaiting || (isSameTurn && !moverLeft && !clockStarts && match.seatCount > 1));
  if (keeps) return { deadlineAt: before.deadlineAt, isReminded: before.isReminded };
  return { deadlineAt: freshDeadline(match, match.updatedAt), isReminded: false };
}

export function reminderAt(match: StoredMatch): Date | null {
  const { deadlineAt, isReminded, seatCount } = match;
  if (!deadlineAt || isReminded || isLive(match) || seatCount === 1) return null;
  return after(deadlineAt, -Math.round((1 - REMINDER_AT) * turnMs(match)));
}
