import type { Strength } from "@/games/bots";
import type { Entry } from "@/games/engine/play";
import { after, DAY, endOfDay } from "@/server/platform/time";
import { reminderAt } from "./deadlines";
import { isHeldByPerson, momentOf, type StoredMatch, timeIn } from "./stored-match";

// What happens to a match with nobody moving, and when.

const OPEN_PATIENCE = 30 * DAY;
const BOT_PACE_MS = 1200;
export const STAND_IN: Strength = "casual";

const sinceStart = (match: StoredMatch, moment: Date): number =>
  moment.getTime() - (match.startedAt ?? moment).getTime();

const idleTime = (match: StoredMatch): number =>
  sinceStart(match, match.aliveAt) + (match.game.clock?.idlePauseMs(match.state) ?? Infinity);

export const timerTime = ({ game, state }: StoredMatch): number => game.clock?.nextDeadline(state) ?? Infinity;

/** A daily run ends with its day, since its seed opens then. */
const closingTime = (match: StoredMatch): number =>
  match.dailyOn ? sinceStart(match, endOfDay(match.dailyOn)) : Infinity;

/** The game's clock runs to the present, or to the moment at which silence paused it. */
export function dueClockEntry(match: StoredMatch, now: Date): Entry | null {
  const { turn: by } = match;
  if (by === null || !match.game.clock) return null;
  const [idle, closing] = [idleTime(match), closingTime(match)];
  const at = Math.min(timeIn(match, now), idle, closing);
  const type = timerTime(match) <= at ? "wait" : closing <= at ? "timeout" : idle <= at ? "pause" : null;
  return type && { by, at, move: { type } };
}

export function botMoveAt(match: StoredMatch): Date | null {
  const mover = match.turn === null ? undefined : match.seats[match.turn];
  if (!mover || isHeldByPerson(match, mover)) return null;
  return after(match.updatedAt, match.game.botPaceMs?.(match.state, mover.bot ?? STAND_IN) ?? BOT_PACE_MS);
}

export const expiryAt = (match: StoredMatch): Date | null =>
  match.status === "open" ? after(match.updatedAt, OPEN_PATIENCE) : null;

/** When the scheduler must next look at the match. */
export function dueAt(match: StoredMatch): Date | null {
  if (match.status !== "playing") return expiryAt(match);
  const clock = Math.min(idleTime(match), timerTime(match), closingTime(match));
  const moments = [
    Number.isFinite(clock) ? momentOf(match, clock) : null,
    match.deadlineAt,
    reminderAt(match),
    botMoveAt(match),
  ];
  return moments.filter((moment) => moment !== null).sort((a, b) => a.getTime() - b.getTime())[0] ?? null;
}
