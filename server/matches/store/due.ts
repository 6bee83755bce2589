import type { Strength } from "@/games/bots";
import type { Entry } from "@/games/engine/play";
import { after, DAY, MINUTE } from "@/server/platform/time";
import { reminderAt } from "./deadlines";
import { isHeldByPerson, momentOf, moverOf, nextPerson, type StoredMatch, timeIn } from "./stored-match";

// What happens to a match with nobody moving, and when.

const OPEN_PATIENCE = 30 * DAY;
const ABANDONED_AFTER = 30 * DAY;
const COVERED_AFTER = 10 * MINUTE;
/** Shorter than any page shows a step for, so that the player's own speed sets the tempo. */
const BOT_PACE_MS = 250;
export const STAND_IN: Strength = "casual";

function idleTime(match: StoredMatch): number {
  const idleMs = match.game.clock?.idlePauseMs(match.state) ?? null;
  return idleMs === null ? Infinity : timeIn(match, after(match.aliveAt, idleMs));
}

export const timerTime = ({ game, state }: StoredMatch): number => game.clock?.nextDeadline(state) ?? Infinity;

const closingTime = (match: StoredMatch): number =>
  match.policy.closesAt ? timeIn(match, new Date(match.policy.closesAt)) : Infinity;

/** The game's clock runs to the present, or to the moment at which silence paused it or the match closed. */
export function dueClockEntry(match: StoredMatch, now: Date): Entry | null {
  const { turn } = match;
  if (turn === null) return null;
  const idle = idleTime(match);
  const closing = closingTime(match);
  const at = Math.min(timeIn(match, now), idle, closing);
  if (timerTime(match) <= at) return { by: turn, at, move: { type: "wait" } };
  if (closing <= at) {
    const person = match.seats.find((seat) => isHeldByPerson(match, seat));
    return { by: person?.number ?? turn, at, move: { type: "timeout" } };
  }
  return idle <= at ? { by: turn, at, move: { type: "pause" } } : null;
}

export function botMoveAt(match: StoredMatch): Date | null {
  const mover = moverOf(match);
  if (!mover || isHeldByPerson(match, mover)) return null;
  // On one device, whoever has just moved may look at the result for as long as they like.
  if (match.holder !== null && match.holder !== nextPerson(match)?.number) return null;
  const paceMs = match.game.botPaceMs?.(match.state, mover.bot ?? STAND_IN) ?? BOT_PACE_MS;
  return momentOf(match, match.lastEntryAt + paceMs);
}

export const expiryAt = (match: StoredMatch): Date | null =>
  match.status === "open" ? after(match.aliveAt, OPEN_PATIENCE) : null;

/** When a running match that has no deadlines is closed, with no loser. */
export const abandonedAt = ({ status, policy, aliveAt }: StoredMatch): Date | null =>
  status === "playing" && policy.deadlines === "none" ? after(aliveAt, ABANDONED_AFTER) : null;

/** When a device that was put down gets its cover back, since anybody may be the next to pick it up. */
export const coveredAt = ({ status, holder, aliveAt }: StoredMatch): Date | null =>
  status === "playing" && holder !== null ? after(aliveAt, COVERED_AFTER) : null;

/** When the scheduler must next look at the match. */
export function dueAt(match: StoredMatch): Date | null {
  if (match.status !== "playing") return expiryAt(match);
  const clock = Math.min(idleTime(match), timerTime(match), closingTime(match));
  const moments = [
    Number.isFinite(clock) ? momentOf(match, clock) : null,
    match.deadlineAt,
    reminderAt(match),
    botMoveAt(match),
    abandonedAt(match),
    coveredAt(match),
  ];
  return moments.filter((moment) => moment !== null).sort((a, b) => a.getTime() - b.getTime())[0] ?? null;
}
