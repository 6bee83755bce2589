import type { Typed } from "@/games/game";
import type { Caller } from "../accounts/authenticate";
import type { Db } from "../db/database";
import { loadVisibleMatch, requireSeat, seatOf } from "./access";
import { presentMatch } from "./present";
import { type EventBatch, recallEvents } from "./recall";
import type { MatchView, MatchWithEvents } from "./schemas";

export async function getMatch(db: Db, caller: Caller, id: string): Promise<MatchView> {
  return presentMatch(await loadVisibleMatch(db, caller, id), caller);
}

/** The match, and the events that led to it from revision `after`. */
export async function getMatchSince(db: Db, caller: Caller, id: string, after: number): Promise<MatchWithEvents> {
  const match = await loadVisibleMatch(db, caller, id);
  // Bounded above, so that a move made since the first read is not judged by that read's recall.
  const batches = await db.$queryRaw<EventBatch[]>`
    SELECT revision, events FROM "LogEntry"
    WHERE "matchId" = ${id} AND revision > ${after}::bigint AND revision <= ${match.revision} ORDER BY revision`;
  return { ...presentMatch(match, caller), events: recallEvents(match, seatOf(match, caller), batches) };
}

export async function listLegalMoves(db: Db, caller: Caller, id: string): Promise<readonly Typed[]> {
  const match = await loadVisibleMatch(db, caller, id);
  const seat = seatOf(match, caller);
  return seat && match.status === "playing" ? match.game.legalMoves(match.state, seat.number) : [];
}

/** Never goes back, and never past the present: what has not happened cannot have been watched. */
export async function markSeen(
  db: Db,
  caller: Caller,
  id: string,
  revision: number,
): Promise<{ seenRevision: number }> {
  const [seen] = await db.$queryRaw<{ seenRevision: number }[]>`
    UPDATE "Seat" s SET "seenRevision" = greatest(s."seenRevision", least(${revision}::bigint, m.revision))
    FROM "Match" m WHERE m.id = ${id} AND s."matchId" = m.id AND s."userId" = ${caller.id}
    RETURNING s."seenRevision"`;
  return seen ?? requireSeat(await loadVisibleMatch(db, caller, id), caller);
}
