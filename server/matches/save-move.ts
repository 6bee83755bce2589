import type { GameEvent, Typed } from "@/games/game";
import type { Db } from "../db/database";
import type { NewJob } from "../jobs/queue";
import type { StoredMatch, StoredSeat } from "./stored-match";

export interface MoveRecord {
  /** The match and the mover's seat, as they are after the move. */
  readonly match: StoredMatch;
  readonly seat: StoredSeat;
  readonly move: Typed;
  readonly at: number;
  readonly events: readonly GameEvent<Typed>[];
  readonly jobs: readonly NewJob[];
}

/**
 * Stores state, move and emails in one statement: all or nothing, in one round trip. Returns false, with nothing
 * stored, if the match has changed since it was read.
 */
export async function saveMove(db: Db, { match, seat, move, at, events, jobs }: MoveRecord): Promise<boolean> {
  const saved = await db.$queryRaw<unknown[]>`
    WITH moved AS (
      UPDATE "Match" SET state = ${JSON.stringify(match.state)}::jsonb, status = ${match.status}::"MatchStatus",
        version = ${match.version}, revision = ${match.revision}, turn = ${match.turn},
        "turnBeganAfter" = ${match.turnBeganAfter}, "updatedAt" = ${match.updatedAt.toISOString()}::timestamptz
      WHERE id = ${match.id} AND revision = ${match.revision - 1}
      RETURNING id, status, version, revision, "updatedAt"
    ), logged AS (
      INSERT INTO "LogEntry" ("matchId", revision, version, seat, move, at, events)
      SELECT id, revision, version - 1, ${seat.number}::int, ${JSON.stringify(move)}::jsonb, ${at}::float8,
        ${JSON.stringify(events)}::jsonb
      FROM moved
    ), seats AS (
      UPDATE "Seat" s SET status = moved.status,
        "listedAt" = CASE WHEN s.status = moved.status THEN s."listedAt" ELSE moved."updatedAt" END,
        "turnStartRevision" =
          CASE WHEN s.number = ${seat.number} THEN ${seat.turnStartRevision} ELSE s."turnStartRevision" END
      FROM moved
      WHERE s."matchId" = moved.id
        AND (s.status <> moved.status OR (s.number = ${seat.number} AND ${seat.turnStartRevision} = moved.revision))
    ), queued AS (
      INSERT INTO "Job" (id, kind, payload, "runAt")
      SELECT job.* FROM moved, jsonb_to_recordset(${JSON.stringify(jobs)}::jsonb)
        AS job (id text, kind text, payload jsonb, "runAt" timestamptz)
    )
    SELECT id FROM moved`;
  return saved.length > 0;
}
