import { z } from "zod";
import type { GameEvent, Typed } from "@/games/engine/game";
import type { Entry } from "@/games/engine/play";
import type { Caller } from "@/server/accounts/authenticate";
import type { NewJob } from "@/server/platform/jobs/queue";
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

/** Shown the list's length, Postgres would plan the statement anew for each move once the tables are large. */
const IDS = "ARRAY(SELECT unnest($2::text[]))";

/**
 * Stores the state, log entry and notices of each of a list of entries, for different matches, in one round trip. It
 * skips a match that is locked. It refuses an entry if, since the match was read, the match has changed, the site has
 * been down, or the sender's sign-in has ended.
 */
export const ENTRY_STATEMENT = `
  WITH given AS (
    SELECT * FROM json_to_recordset($1::json) AS given (
      id text, state json, status "MatchStatus", departures jsonb, version int, revision int, turn int,
      "turnBeganAfter" int, "updatedAt" timestamptz, "aliveAt" timestamptz, "deadlineAt" timestamptz,
      "dueAt" timestamptz, "isReminded" boolean, "madeAt" int, seat int, move json, at float8, events json,
      "startsTurn" boolean, jobs json, "userId" text, "sessionId" text, "tokenId" text,
      "isRated" boolean, "downtimeMs" float8)
  ), locked AS (
    SELECT id FROM "Match" WHERE id = ANY(${IDS}) FOR NO KEY UPDATE SKIP LOCKED
  ), moved AS (
    UPDATE "Match" m SET state = g.state, status = g.status, departures = g.departures, version = g.version,
      revision = g.revision, turn = g.turn, "turnBeganAfter" = g."turnBeganAfter", "updatedAt" = g."updatedAt",
      "aliveAt" = greatest(m."aliveAt", g."aliveAt"), "deadlineAt" = g."deadlineAt", "dueAt" = g."dueAt",
      "isReminded" = g."isReminded", "isRated" = g."isRated", "lastEntryAt" = g.at, "brokenAt" = NULL
    FROM given g
    WHERE m.id = ANY(ARRAY(SELECT id FROM locked)) AND m.id = g.id AND m.revision = g.revision - 1
      AND m."downtimeMs" = g."downtimeMs" AND g."downtimeMs" = (SELECT "downtimeMs" FROM "SiteState" WHERE id = 1)
      AND (g."userId" IS NULL OR (
      SELECT "suspendedAt" IS NULL FROM "User" WHERE id = coalesce(
        (SELECT "userId" FROM "Session" WHERE id = g."sessionId"),
        (SELECT "userId" FROM "ApiToken" WHERE id = g."tokenId"))))
    RETURNING m.id, g.revision, g."madeAt", g.seat, g.move, g.at, g.events, g."startsTurn", g.jobs
  ), logged AS (
    INSERT INTO "LogEntry" ("matchId", revision, version, seat, move, at, events)
    SELECT id, revision, "madeAt", seat, move, at, events FROM moved
  ), began AS (
    UPDATE "Seat" s SET "turnStartRevision" = moved.revision, "isReady" = true FROM moved
    WHERE s."matchId" = ANY(${IDS}) AND s."matchId" = moved.id AND s.number = moved.seat AND moved."startsTurn"
  ), queued AS (
    INSERT INTO "Job" (id, kind, payload, "runAt", "userId")
    SELECT job.* FROM moved, json_to_recordset(moved.jobs)
      AS job (id text, kind text, payload jsonb, "runAt" timestamptz, "userId" text)
  )
  SELECT id, id IN (SELECT id FROM moved) AS "isSaved" FROM locked`;

export type EntryOutcome = "saved" | "refused" | "skipped";

const resultRows = z.array(z.object({ id: z.string(), isSaved: z.boolean() }));

/** Reads the statement's rows into what became of each entry. */
export function outcomeOf(rows: unknown): (record: EntryRecord) => EntryOutcome {
  const results = resultRows.parse(rows);
  return ({ match }) => {
    const result = results.find(({ id }) => id === match.id);
    if (!result) return "skipped";
    return result.isSaved ? "saved" : "refused";
  };
}

function rowOf({ match, entry, version: madeAt, events, jobs, sender }: EntryRecord): object {
  const { id, state, status, departures, version, revision, turn, turnBeganAfter } = match;
  const { updatedAt, aliveAt, deadlineAt, isReminded, isRated, downtimeMs } = match;
  const startsTurn = match.seats[entry.by]?.turnStartRevision === revision;
  const { by: seat, move, at } = entry;
  const { id: userId, sessionId, tokenId } = sender ?? {};
  // biome-ignore format: in the order of the statement's columns.
  return {
    id, state, status, departures, version, revision, turn, turnBeganAfter, updatedAt, aliveAt, deadlineAt,
    dueAt: dueAt(match), isReminded, madeAt, seat, move, at, events, startsTurn, jobs, userId, sessionId, tokenId,
    isRated, downtimeMs,
  };
}

export const entryValues = (records: readonly EntryRecord[]): [rows: string, ids: string[]] => [
  JSON.stringify(records.map(rowOf)),
  records.map(({ match }) => match.id),
];
