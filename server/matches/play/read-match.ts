import type { Typed } from "@/games/engine/game";
import type { Caller } from "@/server/accounts/authenticate";
import { runLongWork } from "@/server/platform/long-work";
import type { Site } from "@/server/platform/site";
import { loadCurrentMatch } from "../clock/run-clock";
import { saveProgress, saveSignOfLife } from "../store/quiet-writes";
import { readBatches } from "../store/read-events";
import { LOG_PAGE } from "../store/read-log";
import { isHeldByPerson, isOutOfMoves } from "../store/stored-match";
import { requireSeat, seatOf } from "../views/access";
import { presentMatch } from "../views/present";
import { recallEvents } from "../views/recall";
import type { LoggedEvent, MatchView, MatchWithEvents, Seen } from "../views/schemas";

export async function getMatch(site: Site, caller: Caller, id: string): Promise<MatchView> {
  return presentMatch(site, await loadCurrentMatch(site, caller, id), caller);
}

/** The match, and its events after revision `since`, of the `last` revisions at most. A long stretch waits its turn. */
export async function getMatchSince(
  site: Site,
  caller: Caller,
  id: string,
  since: number,
  last = Infinity,
): Promise<MatchWithEvents> {
  const match = await loadCurrentMatch(site, caller, id);
  const after = Math.max(since, match.revision - last);
  async function readEvents(): Promise<LoggedEvent[]> {
    const events: LoggedEvent[] = [];
    for (let from = after; from < match.revision; from += LOG_PAGE) {
      const page = { ...match, revision: Math.min(from + LOG_PAGE, match.revision) };
      events.push(...recallEvents(site, match, seatOf(match, caller), await readBatches(site.db, page, from)));
    }
    return events;
  }
  const events = await (match.revision - after > LOG_PAGE ? runLongWork(site, caller.id, readEvents) : readEvents());
  return { ...presentMatch(site, match, caller), events };
}

export async function listLegalMoves(site: Site, caller: Caller, id: string): Promise<readonly Typed[]> {
  const match = await loadCurrentMatch(site, caller, id);
  const seat = seatOf(match, caller);
  return seat && match.status === "playing" && isHeldByPerson(match, seat) && !isOutOfMoves(match)
    ? match.game.legalMoves(match.state, seat.number)
    : [];
}

/**
 * Never goes back, and never past the present: what has not happened cannot have been watched. It is also a sign of
 * life, which comes too late for a run that silence has paused already.
 */
export async function markSeen(site: Site, caller: Caller, id: string, revision: number): Promise<Seen> {
  const match = await loadCurrentMatch(site, caller, id);
  const seat = requireSeat(match, caller);
  const isListening = match.turn === seat.number && (match.game.clock?.idlePauseMs(match.state) ?? null) !== null;
  if (isListening) await saveSignOfLife(site, match);
  const seenRevision = Math.max(seat.seenRevision, Math.min(revision, match.revision));
  await saveProgress(site, match, seat, { seenRevision });
  return { seenRevision, revision: match.revision };
}
