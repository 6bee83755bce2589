import { isDeepStrictEqual } from "node:util";
import type { Typed } from "@/games/game";
import { describeIssues } from "@/games/issues";
import type { Caller } from "../accounts/authenticate";
import type { Db } from "../db/database";
import { Refusal } from "../errors";
import type { Site } from "../site";
import { requireSeat } from "./access";
import { makeEntry } from "./make-entry";
import { presentMatch } from "./present";
import { getMatchSince } from "./read-match";
import { type EventBatch, recallReply } from "./recall";
import { loadCurrentMatch } from "./run-clock";
import type { MatchWithEvents } from "./schemas";
import { type StoredMatch, type StoredSeat, timeIn } from "./stored-match";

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

/** Returns only after the commit, so no face is shown for a move that could still be lost. */
export async function playMove(
  site: Site,
  caller: Caller,
  input: { id: string; version: number; move?: unknown },
): Promise<MatchWithEvents> {
  const reply = (match: StoredMatch, seat: StoredSeat, batch: EventBatch): MatchWithEvents => ({
    ...presentMatch(site, match, caller),
    events: recallReply(match, seat, batch),
  });

  // Each lost race means that another write went through, so this ends.
  for (;;) {
    const before = await loadCurrentMatch(site, caller, input.id);
    const mover = requireSeat(before, caller);
    const move = parseMove(before, input.move);
    if (input.version !== before.version) {
      return reply(before, mover, await findRepeat(site.db, before, mover, input.version, move));
    }
    const made = await makeEntry(site, before, { by: mover.number, at: timeIn(before, site.now()), move }, "move");
    if (made) {
      const { match, events } = made;
      return reply(match, requireSeat(match, caller), { revision: match.revision, events });
    }
  }
}

export async function resign(site: Site, caller: Caller, id: string): Promise<MatchWithEvents> {
  for (;;) {
    const before = await loadCurrentMatch(site, caller, id);
    const entry = { by: requireSeat(before, caller).number, at: timeIn(before, site.now()), move: { type: "resign" } };
    if (await makeEntry(site, before, entry, "steering")) return getMatchSince(site, caller, id, before.revision);
  }
}
