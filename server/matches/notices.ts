import type { NewJob } from "../jobs/queue";
import { mailJob } from "../mail/kinds";
import type { Site } from "../site";
import { after } from "../time";
import type { StoredMatch } from "./stored-match";

function tellEverybody(match: StoredMatch, type: "start" | "result"): NewJob[] {
  return match.seats.flatMap(({ userId }) =>
    userId ? [mailJob({ type, matchId: match.id, userId }, match.updatedAt)] : [],
  );
}

function tellMover({ config }: Site, match: StoredMatch): NewJob[] {
  const userId = match.turn === null ? null : match.seats[match.turn]?.userId;
  const runAt = after(match.updatedAt, config.turnEmailDelayMs);
  return userId ? [mailJob({ type: "turn", matchId: match.id, userId, revision: match.revision }, runAt)] : [];
}

/** The emails that a change to a match calls for. */
export function noticesFor(site: Site, before: StoredMatch, now: StoredMatch): NewJob[] {
  if (now.seatCount === 1) return [];
  if (now.status === "finished") return tellEverybody(now, "result");
  if (before.status === "open") return [...tellEverybody(now, "start"), ...tellMover(site, now)];
  return now.turn === before.turn ? [] : tellMover(site, now);
}
