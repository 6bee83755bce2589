import { applyEntry, type Entry } from "@/games/engine/play";
import type { Caller } from "@/server/accounts/authenticate";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import { perSite } from "@/server/platform/per-site";
import type { Site } from "@/server/platform/site";
import { clockAfter } from "./deadlines";
import { dueAt } from "./due";
import { ENTRY_STATEMENT, type EntryRecord, entryValues } from "./entry-statement";
import { createEntryWriter } from "./entry-writer";
import type { Change } from "./events";
import { noticesFor } from "./notices";
import { recordResult } from "./record-result";
import { momentOf, playOf, type StoredMatch } from "./stored-match";

const NOT_PLAYING = {
  open: "This match has not started yet.",
  finished: "This match is over.",
  cancelled: "This match was cancelled.",
} as const;

/** A move raises the version and belongs to its seat's turn. The clock's entries and departures do neither. */
export type EntryKind = "move" | "steering";

function prepare(site: Site, before: StoredMatch, entry: Entry, kind: EntryKind): EntryRecord {
  if (before.status !== "playing") throw new Refusal("BAD_REQUEST", NOT_PLAYING[before.status]);
  const { game } = before;
  const applied = applyEntry(game, playOf(before), entry);
  if (!applied.ok) throw new Refusal("BAD_REQUEST", applied.reason);

  const { state, departures } = applied.state;
  const [revision, updatedAt, turn] = [before.revision + 1, momentOf(before, entry.at), game.turn(state)];
  const isMove = kind === "move";
  const changed: StoredMatch = {
    ...before,
    state,
    departures,
    revision,
    turn,
    updatedAt,
    version: before.version + Number(isMove),
    status: turn === null ? "finished" : "playing",
    turnBeganAfter: game.turnsPlayed(state) === game.turnsPlayed(before.state) ? before.turnBeganAfter : revision,
    aliveAt: isMove ? updatedAt : before.aliveAt,
    seats: before.seats.map((seat) =>
      isMove && seat.number === entry.by && seat.turnStartRevision <= before.turnBeganAfter
        ? { ...seat, turnStartRevision: revision, isReady: true }
        : seat,
    ),
  };
  const match = { ...changed, ...clockAfter(before, changed) };
  const version = isMove ? before.version : null;
  return { match, entry, version, events: applied.events, jobs: noticesFor(site, before, match) };
}

const entryWriter = perSite(({ pool }) => createEntryWriter(pool));

function save(site: Site, record: EntryRecord): Promise<boolean> {
  if (record.match.status !== "finished") return entryWriter(site)(record);
  return transact(site, async (tx) => {
    const saved = (await tx.$queryRawUnsafe<unknown[]>(ENTRY_STATEMENT, ...entryValues([record]))).length === 1;
    if (saved) await recordResult(site, tx, record.match);
    return saved;
  });
}

/** The only way in which a running match changes. Null if another write came first, and then nothing is stored. */
export async function makeEntry(
  site: Site,
  before: StoredMatch,
  entry: Entry,
  kind: EntryKind,
  sender?: Caller,
): Promise<Change | null> {
  const record = { ...prepare(site, before, entry, kind), sender };
  if (!(await save(site, record))) return null;
  const { match, jobs, events } = record;
  const change = { match, batch: { revision: match.revision, events } };
  site.signals.emit("matchChanged", match.id, match.revision, change);
  site.signals.emit("matchDue", dueAt(match));
  if (jobs.some((job) => job.runAt <= match.updatedAt)) site.signals.emit("jobsQueued");
  return change;
}
