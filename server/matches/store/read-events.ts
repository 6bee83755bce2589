import { z } from "zod";
import type { Db } from "@/server/platform/db/database";
import type { EventBatch } from "./events";
import type { StoredMatch, StoredSeat } from "./stored-match";

/** Only the outline is checked, since each game has events of its own and a log can be long. */
const storedEvents = z.custom<EventBatch["events"]>(Array.isArray);

const readBatch = (row: { revision: number; events: unknown }): EventBatch => ({
  revision: row.revision,
  events: storedEvents.parse(row.events),
});

/**
 * The events after a revision, with their secrets. They stop at the revision that `match` was loaded at, so that a
 * move made since is not judged by that read's recall.
 */
export async function readBatches(db: Db, match: StoredMatch, after: number): Promise<EventBatch[]> {
  if (after >= match.revision) return [];
  const rows = await db.logEntry.findMany({
    where: { matchId: match.id, revision: { gt: after, lte: match.revision } },
    select: { revision: true, events: true },
    orderBy: { revision: "asc" },
  });
  return rows.map(readBatch);
}

/** The move that one of these seats made at a version, if any did. */
export async function findMove(
  db: Db,
  match: StoredMatch,
  seats: readonly StoredSeat[],
  version: number,
): Promise<{ readonly move: unknown; readonly batch: EventBatch } | null> {
  if (version >= match.version) return null;
  const entry = await db.logEntry.findFirst({
    where: { matchId: match.id, version, seat: { in: seats.map(({ number }) => number) } },
  });
  return entry && { move: entry.move, batch: readBatch(entry) };
}
