import type { Db } from "@/server/platform/db/database";
import { enqueue, type NewJob } from "@/server/platform/jobs/queue";
import type { Site } from "@/server/platform/site";
import { after } from "@/server/platform/time";
import { withChannel } from "./channel-notices";
import { hasClockStarted, turnMs, unreadySeats } from "./deadlines";
import type { CancelledMatch } from "./events";
import { noticeJob } from "./notice";
import { isHeldByPerson, moverOf, type StoredMatch, type StoredSeat } from "./stored-match";

const tell = (
  match: StoredMatch,
  seats: readonly (StoredSeat | undefined)[],
  type: "start" | "ready" | "timedOut" | "result",
  runAt: Date,
): NewJob[] =>
  seats.flatMap((seat) => (seat?.userId ? noticeJob({ type, matchId: match.id, userId: seat.userId }, runAt) : []));

/** Nobody needs telling of the start or the end of a match against bots: they were there, unless time ran out. */
function tellEverybody(match: StoredMatch, type: "start" | "result", now: Date): NewJob[] {
  const isAlone = match.seats.filter(({ bot }) => !bot).length === 1;
  return isAlone && match.departures.at(-1)?.cause !== "timeout" ? [] : tell(match, match.seats, type, now);
}

function tellMover(match: StoredMatch, type: "turn" | "reminder", runAt: Date): NewJob[] {
  const mover = moverOf(match);
  const userId = mover && isHeldByPerson(match, mover) && mover.userId;
  return userId ? [noticeJob({ type, matchId: match.id, userId, revision: match.revision }, runAt)] : [];
}

export const remindMover = (match: StoredMatch, now: Date): NewJob[] =>
  withChannel(match, tellMover(match, "reminder", now));

function noticesToPlayers(site: Site, before: StoredMatch, match: StoredMatch): NewJob[] {
  if (!match.policy.sendsNotices) return [];
  const now = site.now();
  const delayMs = site.config.turnEmailDelayMs;
  if (match.status === "finished") return tellEverybody(match, "result", now);
  if (before.status === "open") {
    // The mover's own notice asks them to say ready, if they have not.
    const unready = unreadySeats(match).filter(({ number }) => number !== match.turn);
    return [
      ...tellEverybody(match, "start", now),
      ...tell(match, unready, "ready", after(now, delayMs)),
      ...tellMover(match, "turn", after(now, delayMs)),
    ];
  }
  const timedOut = match.departures.slice(before.departures.length).filter(({ cause }) => cause === "timeout");
  const jobs = tell(
    match,
    timedOut.map(({ seat }) => match.seats[seat]),
    "timedOut",
    now,
  );
  // The mover may have said ready hours ago, and the usual delay could be the whole of their turn.
  if (hasClockStarted(before, match)) {
    return [...jobs, ...tellMover(match, "turn", after(now, Math.min(delayMs, turnMs(match) / 4)))];
  }
  return match.turn === before.turn ? jobs : [...jobs, ...tellMover(match, "turn", after(now, delayMs))];
}

/** The notices that a change to a match calls for. Those that wait are dropped if their reader acts meanwhile. */
export const noticesFor = (site: Site, before: StoredMatch, match: StoredMatch): NewJob[] =>
  withChannel(match, noticesToPlayers(site, before, match));

/** Tells all who had a seat, but not whoever cancelled it, nor somebody who had only bots waiting and walked away. */
export async function tellOfCancelling(
  site: Site,
  tx: Db,
  { matchId, origin, cause, userIds, by }: CancelledMatch,
): Promise<void> {
  if (cause === "abandoned" || origin === "oneDevice") return;
  const others = userIds.filter((userId) => userId !== by);
  return enqueue(
    site,
    tx,
    others.map((userId) => noticeJob({ type: "cancelled", matchId, userId, cause }, site.now())),
  );
}
