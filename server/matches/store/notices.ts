import type { NewJob } from "@/server/platform/jobs/queue";
import type { Site } from "@/server/platform/site";
import { after } from "@/server/platform/time";
import { noticeJob } from "./notice";
import { isHeldByPerson, type StoredMatch } from "./stored-match";

/** Nobody needs telling of the start or the end of a match against bots: they were there, unless time ran out. */
function tellEverybody(match: StoredMatch, type: "start" | "result"): NewJob[] {
  const userIds = match.seats.flatMap(({ userId }) => userId ?? []);
  const isAlone = match.seats.filter(({ bot }) => !bot).length === 1;
  if (isAlone && match.departures.at(-1)?.cause !== "timeout") return [];
  return userIds.map((userId) => noticeJob({ type, matchId: match.id, userId }, match.updatedAt));
}

function tellMover(match: StoredMatch, type: "turn" | "reminder", runAt: Date): NewJob[] {
  const mover = match.turn === null ? undefined : match.seats[match.turn];
  const userId = mover && isHeldByPerson(match, mover) && mover.userId;
  return userId ? [noticeJob({ type, matchId: match.id, userId, revision: match.revision }, runAt)] : [];
}

export const remindMover = (match: StoredMatch, now: Date): NewJob[] => tellMover(match, "reminder", now);

/** The emails that a change to a match calls for. */
export function noticesFor({ config }: Site, before: StoredMatch, now: StoredMatch): NewJob[] {
  if (!now.policy.sendsNotices) return [];
  if (now.status === "finished") return tellEverybody(now, "result");
  if (now.turn === before.turn) return [];
  const turn = tellMover(now, "turn", after(now.updatedAt, config.turnEmailDelayMs));
  return before.status === "open" ? [...tellEverybody(now, "start"), ...turn] : turn;
}
