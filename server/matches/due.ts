import type { Entry } from "@/games/play";
import { after, DAY } from "../time";
import { momentOf, type StoredMatch, timeIn } from "./stored-match";

// What happens to a match with nobody moving, and when.

const SOLO_PATIENCE = 7 * DAY;

function idleTime(match: StoredMatch): number {
  const idleMs = match.game.clock?.idlePauseMs(match.state) ?? Infinity;
  return match.aliveAt.getTime() - (match.startedAt ?? match.aliveAt).getTime() + idleMs;
}

const deadlineTime = ({ game, state }: StoredMatch): number => game.clock?.nextDeadline(state) ?? Infinity;

/** The game's clock runs to the present, or to the moment at which silence paused it. */
export function dueClockEntry(match: StoredMatch, now: Date): Entry | null {
  if (match.turn === null || !match.game.clock) return null;
  const idle = idleTime(match);
  const at = Math.min(timeIn(match, now), idle);
  if (deadlineTime(match) <= at) return { by: match.turn, at, move: { type: "wait" } };
  return idle <= at ? { by: match.turn, at, move: { type: "pause" } } : null;
}

/** When whoever is to move runs out of time. A solo run that is left for good is closed in this way. */
export const timeoutAt = (match: StoredMatch): Date | null =>
  match.turn !== null && match.seatCount === 1 ? after(match.updatedAt, SOLO_PATIENCE) : null;

/** When the scheduler must next look at the match. */
export function dueAt(match: StoredMatch): Date | null {
  if (match.turn === null) return null;
  const clock = Math.min(idleTime(match), deadlineTime(match));
  const moments = [Number.isFinite(clock) ? momentOf(match, clock) : null, timeoutAt(match)];
  return moments.filter((moment) => moment !== null).sort((a, b) => a.getTime() - b.getTime())[0] ?? null;
}
