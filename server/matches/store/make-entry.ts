import { applyEntry, type Entry } from "@/games/engine/play";
import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { clockAfter } from "./deadlines";
import { dueAt } from "./due";
import type { EntryRecord } from "./entry-statement";
import type { Change } from "./events";
import { noticesFor } from "./notices";
import { saveEntry } from "./save-entry";
import { hasMoved, momentOf, playOf, type StoredMatch } from "./stored-match";

/** A move raises the version and belongs to its seat's turn. The clock's entries and departures do neither. */
export type EntryKind = "move" | "steering";

/** A match stops being rated as soon as it is clear that one of its players will not have had a turn. */
function staysRated(before: StoredMatch, match: StoredMatch): boolean {
  if (!before.isRated) return false;
  if (match.status === "finished") return match.seats.every(hasMoved);
  // Checked on leaving, because the moves of the bot that takes the seat are not the player's.
  const leaver = match.seats[match.departures[before.departures.length]?.seat ?? -1];
  return !leaver || hasMoved(leaver);
}

function prepare(site: Site, before: StoredMatch, entry: Entry, kind: EntryKind): Omit<EntryRecord, "sender"> {
  if (before.status !== "playing") throw new Refusal("BAD_REQUEST", message(`play:notPlaying.${before.status}`));
  const { game } = before;
  const applied = applyEntry(game, playOf(before), entry);
  if (!applied.ok) throw new Refusal("BAD_REQUEST", applied.reason);

  const { state, departures } = applied.state;
  const revision = before.revision + 1;
  const updatedAt = momentOf(before, entry.at);
  const turn = game.turn(state);
  const isMove = kind === "move";
  const changed: StoredMatch = {
    ...before,
    state,
    departures,
    revision,
    turn,
    updatedAt,
    lastEntryAt: entry.at,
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
  const match = Object.assign(changed, clockAfter(before, changed), { isRated: staysRated(before, changed) });
  const version = isMove ? before.version : null;
  return { match, entry, version, events: applied.events, jobs: noticesFor(site, before, match) };
}

/**
 * Adds to a running match's log, which is the only way in which its game's state changes. Null if the match is no
 * longer as it was read, or the sender's sign-in has ended; then nothing is stored.
 */
export async function makeEntry(
  site: Site,
  before: StoredMatch,
  entry: Entry,
  kind: EntryKind,
  sender?: Caller,
): Promise<Change | null> {
  const record = { ...prepare(site, before, entry, kind), sender };
  if (!(await saveEntry(site, record))) return null;
  const { match, jobs, events } = record;
  const change = { match, batch: { revision: match.revision, events } };
  site.signals.emit("matchChanged", match.id, match.revision, change);
  site.signals.emit("matchDue", dueAt(match));
  if (jobs.some((job) => job.runAt <= match.updatedAt)) site.signals.emit("jobsQueued");
  return change;
}
