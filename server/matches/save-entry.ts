import type { GameEvent, Typed } from "@/games/game";
import type { Entry } from "@/games/play";
import type { Caller } from "../accounts/authenticate";
import type { Db } from "../db/database";
import type { NewJob } from "../jobs/queue";
import { dueAt } from "./due";
import type { StoredMatch } from "./stored-match";

export interface EntryRecord {
  /** The match as it is after the entry. */
  readonly match: StoredMatch;
  readonly entry: Entry;
  /** The version that a move was made at; null for an entry that is no move. */
  readonly version: number | null;
  readonly events: readonly GameEvent<Typed>[];
  readonly jobs: readonly NewJob[];
  /** The person who sent it, if one did. */
  readonly sender?: Caller;
}

const iso = (moment: Date | null): string | null => moment?.toISOString() ?? null;

/**
 * Stores state, log entry and emails in one statement: all or nothing, in one round trip. Returns false, with nothing
 * stored, if the match has changed since it was read or the sender's sign-in has ended.
 */
export async function saveEntry(
  db: Db,
  { match, entry, version, events, jobs, sender }: EntryRecord,
): Promise<boolean> {
  const saved = await db.$queryRaw<unknown[]>`
    WITH moved AS (
      UPDATE "Match" SET state = ${JSON.stringify(match.state)}::jsonb, status = ${match.status}::"MatchStatus",
        departures = ${JSON.stringify(match.departures)}::jsonb,
        version = ${match.version}, revision = ${match.revision}, turn = ${match.turn},
        "turnBeganAfter" = ${match.turnBeganAfter}, "updatedAt" = ${iso(match.updatedAt)}::timestamptz,
        "deadlineAt" = ${iso(match.deadlineAt)}::timestamptz, "isReminded" = ${match.isReminded}, "brokenAt" = NULL,
        "aliveAt" = greatest("aliveAt", ${iso(match.aliveAt)}::timestamptz), "dueAt" = ${iso(dueAt(match))}::timestamptz
      WHERE id = ${match.id} AND revision = ${match.revision - 1} AND (${!sender} OR EXISTS (
        SELECT FROM "User" u WHERE u.id = ${sender?.id ?? null} AND u."suspendedAt" IS NULL AND (
          EXISTS (SELECT FROM "Session" WHERE id = ${sender?.sessionId ?? null})
          OR EXISTS (SELECT FROM "ApiToken" WHERE id = ${sender?.tokenId ?? null}))))
      RETURNING id, revision
    ), logged AS (
      INSERT INTO "LogEntry" ("matchId", revision, version, seat, move, at, events)
      SELECT id, revision, ${version}::int, ${entry.by}::int, ${JSON.stringify(entry.move)}::jsonb, ${entry.at}::float8,
        ${JSON.stringify(events)}::jsonb
      FROM moved
    ), began AS (
      UPDATE "Seat" s SET "turnStartRevision" = moved.revision, "isReady" = true FROM moved
      WHERE s."matchId" = moved.id AND s.number = ${entry.by}
        AND moved.revision = ${match.seats[entry.by]?.turnStartRevision}
    ), queued AS (
      INSERT INTO "Job" (id, kind, payload, "runAt", "userId")
      SELECT job.* FROM moved, jsonb_to_recordset(${JSON.stringify(jobs)}::jsonb)
        AS job (id text, kind text, payload jsonb, "runAt" timestamptz, "userId" text)
    )
    SELECT id FROM moved`;
  return saved.length > 0;
}
