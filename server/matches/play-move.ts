import { isDeepStrictEqual } from "node:util";
import type { Typed } from "@/games/game";
import { describeIssues } from "@/games/issues";
import type { Caller } from "../accounts/authenticate";
import type { Db } from "../db/database";
import { Refusal } from "../errors";
import type { Site } from "../site";
import { loadVisibleMatch, requireSeat } from "./access";
import { noticesFor } from "./notices";
import { presentMatch } from "./present";
import { type EventBatch, recallEvents } from "./recall";
import { type MoveRecord, saveMove } from "./save-move";
import type { MatchWithEvents } from "./schemas";
import type { StoredMatch, StoredSeat } from "./stored-match";

const NOT_PLAYING = {
  open: "This match has not started yet.",
  finished: "This match is over.",
  cancelled: "This match was cancelled.",
} as const;

function parseMove({ game }: StoredMatch, sent: unknown): Typed {
  const move = game.moveSchema.safeParse(sent);
  if (!move.success) throw new Refusal("BAD_REQUEST", describeIssues(move.error, "move"));
  return move.data;
}

/** A move at another version is fine only if it repeats the one that this seat made there. */
async function findRepeat(
  db: Db,
  match: StoredMatch,
  seat: StoredSeat,
  version: number,
  move: Typed,
): Promise<EventBatch> {
  const entry =
    version < match.version &&
    (await db.logEntry.findFirst({ where: { matchId: match.id, version, seat: seat.number } }));
  // Compared as it would be stored: JSON has no -0 and no undefined.
  if (entry && isDeepStrictEqual(entry.move, JSON.parse(JSON.stringify(move)))) return entry as unknown as EventBatch;
  throw new Refusal(
    "CONFLICT",
    `The match is at version ${match.version}, not ${version}. Look at it again, then move.`,
  );
}

function applyMove(site: Site, before: StoredMatch, mover: StoredSeat, move: Typed): MoveRecord {
  if (before.status !== "playing") throw new Refusal("BAD_REQUEST", NOT_PLAYING[before.status]);
  const { game } = before;
  const now = site.now();
  const at = Math.max(0, now.getTime() - (before.startedAt ?? now).getTime());
  const applied = game.apply(before.state, mover.number, move, at);
  if (!applied.ok) throw new Refusal("BAD_REQUEST", applied.reason);

  const { state, events } = applied;
  const revision = before.revision + 1;
  const startsTurn = mover.turnStartRevision <= before.turnBeganAfter;
  const endsTurn = game.turnsPlayed(state) !== game.turnsPlayed(before.state);
  const seat = startsTurn ? { ...mover, turnStartRevision: revision } : mover;
  const match: StoredMatch = {
    ...before,
    state,
    revision,
    version: before.version + 1,
    status: game.outcome(state) ? "finished" : "playing",
    turn: game.turn(state),
    turnBeganAfter: endsTurn ? revision : before.turnBeganAfter,
    updatedAt: now,
    seats: before.seats.with(seat.number, seat),
  };
  return { match, seat, move, at, events, jobs: noticesFor(site, before, match) };
}

/** Returns only after the commit, so no face is shown for a move that could still be lost. */
export async function playMove(
  site: Site,
  caller: Caller,
  input: { id: string; version: number; move?: unknown },
): Promise<MatchWithEvents> {
  const reply = (match: StoredMatch, seat: StoredSeat, batch: EventBatch): MatchWithEvents => ({
    ...presentMatch(match, caller),
    events: recallEvents(match, seat, [batch]),
  });

  // Each lost race means that another write went through, so this ends.
  for (;;) {
    const before = await loadVisibleMatch(site.db, caller, input.id);
    const mover = requireSeat(before, caller);
    const move = parseMove(before, input.move);
    if (input.version !== before.version) {
      return reply(before, mover, await findRepeat(site.db, before, mover, input.version, move));
    }
    const record = applyMove(site, before, mover, move);
    if (await saveMove(site.db, record)) {
      const { match, seat, events, jobs } = record;
      site.signals.emit("matchChanged", match.id, match.revision);
      if (jobs.some((job) => job.runAt <= match.updatedAt)) site.signals.emit("jobsQueued");
      return reply(match, seat, { revision: match.revision, events });
    }
  }
}
