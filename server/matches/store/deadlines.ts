import { after, DAY, SECOND } from "@/server/platform/time";
import { hasMoved, isHeldByPerson, momentOf, moverOf, type StoredMatch, type StoredSeat } from "./stored-match";

export const PACE_SECONDS = { least: 10, usual: (3 * DAY) / SECOND, most: (14 * DAY) / SECOND } as const;
const READY_PATIENCE = DAY;
const IDLE_PATIENCE = 7 * DAY;
const REMINDER_AT = 0.8;

export const turnMs = ({ turnSeconds }: StoredMatch): number => turnSeconds * SECOND;

/** The people who have yet to say that they are ready. A live match's clock waits for them. */
export const unreadySeats = (match: StoredMatch): StoredSeat[] =>
  match.policy.deadlines === "live" ? match.seats.filter((seat) => isHeldByPerson(match, seat) && !seat.isReady) : [];

/** The people who must act before the deadline: those who are not ready, or else the mover. */
export function awaitedSeats(match: StoredMatch): StoredSeat[] {
  const mover = moverOf(match);
  if (!mover) return [];
  const unready = unreadySeats(match);
  return unready.length === 0 && isHeldByPerson(match, mover) ? [mover] : unready;
}

/** A live match begins when everybody is ready, and any other with the first move that a person makes. */
export const hasBegun = (match: StoredMatch): boolean =>
  match.policy.deadlines === "live"
    ? unreadySeats(match).length === 0
    : match.seats.some((seat) => seat.bot === null && hasMoved(seat));

/** The end of a vacation that stops this seat's clock. */
export function awayUntil(match: StoredMatch, { vacationUntil }: StoredSeat, now: Date): Date | null {
  return match.policy.deadlines === "correspondence" && vacationUntil && vacationUntil > now ? vacationUntil : null;
}

/** How much longer this seat's clock waits for a new link to it. */
export const clockWaitMs = (match: StoredMatch, { clockWaitsUntil }: StoredSeat, now: Date): number =>
  clockWaitsUntil === null ? 0 : Math.max(0, momentOf(match, clockWaitsUntil).getTime() - now.getTime());

/** The deadline of a turn that begins now. Not being ready has one too, so that nothing waits for ever. */
export function freshDeadline(match: StoredMatch, now: Date): Date | null {
  const mover = moverOf(match);
  if (!mover || match.policy.deadlines === "none") return null;
  if (unreadySeats(match).length > 0) return momentOf(match, READY_PATIENCE);
  if (!isHeldByPerson(match, mover)) return null;
  if (match.policy.deadlines === "idle") return after(now, IDLE_PATIENCE);
  return after(awayUntil(match, mover, now) ?? now, turnMs(match) + clockWaitMs(match, mover, now));
}

export const hasClockStarted = (before: StoredMatch, match: StoredMatch): boolean =>
  unreadySeats(before).length > 0 && unreadySeats(match).length === 0;

/** The clock after an entry. A turn's time covers all of its moves. */
export function clockAfter(before: StoredMatch, match: StoredMatch): Pick<StoredMatch, "deadlineAt" | "isReminded"> {
  const isSameTurn = match.turn === before.turn && match.turnBeganAfter === before.turnBeganAfter;
  const moverLeft = match.departures.slice(before.departures.length).some(({ seat }) => seat === match.turn);
  const runsOn = isSameTurn && !moverLeft && !hasClockStarted(before, match) && match.policy.deadlines !== "idle";
  if (match.turn !== null && (runsOn || unreadySeats(match).length > 0)) {
    return { deadlineAt: before.deadlineAt, isReminded: before.isReminded };
  }
  return { deadlineAt: freshDeadline(match, match.updatedAt), isReminded: false };
}

export function reminderAt(match: StoredMatch): Date | null {
  const { deadlineAt, isReminded, policy } = match;
  if (!deadlineAt || isReminded || policy.deadlines !== "correspondence") return null;
  return after(deadlineAt, -Math.round((1 - REMINDER_AT) * turnMs(match)));
}

/** Whether the deadline is that of another player's turn, and this seat is still in the match. */
export const isOpponentsClock = (match: StoredMatch, seat: StoredSeat): boolean =>
  match.deadlineAt !== null &&
  match.turn !== seat.number &&
  match.policy.deadlines !== "idle" &&
  isHeldByPerson(match, seat) &&
  unreadySeats(match).length === 0;

/** Where a no-show forfeits, others are waiting for the result, and two players could keep them waiting for ever. */
export const allowsGivingTime = ({ policy }: StoredMatch): boolean => policy.noShow !== "forfeit";

/** A gift leaves the mover more than a turn's time, so a repeat of the request finds nothing to give. */
export const canGiveTime = (match: StoredMatch, seat: StoredSeat, now: Date): boolean =>
  allowsGivingTime(match) &&
  isOpponentsClock(match, seat) &&
  match.deadlineAt !== null &&
  match.deadlineAt <= after(now, turnMs(match));
