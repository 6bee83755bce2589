import { isDeepStrictEqual } from "node:util";
import type { Typed } from "@/games/engine/game";
import { hasLeft } from "@/games/engine/play";
import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import type { Db } from "@/server/platform/db/database";
import { Refusal, refuseInput } from "@/server/platform/errors";
import { MOST_MOVES } from "@/server/platform/limits";
import type { Site } from "@/server/platform/site";
import { loadCurrentMatch } from "../clock/run-clock";
import { matchCache } from "../store/cache";
import { dueClockEntry } from "../store/due";
import type { EventBatch } from "../store/events";
import { makeEntry } from "../store/make-entry";
import { findMove } from "../store/read-events";
import { isOutOfMoves, type StoredMatch, type StoredSeat, timeIn } from "../store/stored-match";
import { requireSeat, seatOf, seatsOf } from "../views/access";
import { presentMatch } from "../views/present";
import { recallReply } from "../views/recall";
import type { MatchWithEvents } from "../views/schemas";
import { getMatchSince } from "./read-match";

function parseMove({ game }: StoredMatch, sent: unknown): Typed {
  const move = game.moveSchema.safeParse(sent);
  if (!move.success) throw refuseInput(move.error, "move");
  if (move.data.type === "wait") throw new Refusal("BAD_REQUEST", message("play:move.wait"));
  return move.data;
}

/** A move at another version is fine only if it repeats the one that the caller made there. */
async function findRepeat(
  db: Db,
  match: StoredMatch,
  seats: readonly StoredSeat[],
  version: number,
  move: Typed,
): Promise<EventBatch> {
  const made = await findMove(db, match, seats, version);
  // Compared as it would be stored: JSON has no -0 and no undefined.
  if (made && isDeepStrictEqual(made.move, JSON.parse(JSON.stringify(move)))) return made.batch;
  throw new Refusal("CONFLICT", message("play:move.oldVersion", { current: match.version, sent: version }));
}

function requireRightToMove(match: StoredMatch, mover: StoredSeat): void {
  if (match.status !== "playing") return;
  if (hasLeft(match, mover.number)) throw new Refusal("FORBIDDEN", message("play:move.left"));
  if (isOutOfMoves(match)) throw new Refusal("BAD_REQUEST", message("play:move.tooMany", { most: MOST_MOVES }));
}

interface MoveInput {
  readonly id: string;
  readonly version: number;
  readonly move?: unknown;
}

/** Null if another write came first, or the caller's sign-in has ended. */
async function tryMove(
  site: Site,
  caller: Caller,
  before: StoredMatch,
  input: MoveInput,
): Promise<MatchWithEvents | null> {
  const reply = (match: StoredMatch, batch: EventBatch): MatchWithEvents =>
    Object.assign(presentMatch(site, match, caller), {
      events: recallReply(site, match, seatOf(match, caller), batch),
    });
  const seats = seatsOf(before, caller);
  if (seats.length > 0 && input.version !== before.version) {
    return reply(before, await findRepeat(site.db, before, seats, input.version, parseMove(before, input.move)));
  }
  const mover = requireSeat(before, caller);
  const move = parseMove(before, input.move);
  requireRightToMove(before, mover);
  const made = await makeEntry(
    site,
    before,
    { by: mover.number, at: timeIn(before, site.now()), move },
    "move",
    caller,
  );
  return made && reply(made.match, made.batch);
}

/** The usual case, in one statement. Only a move that is stored counts: a refusal from cached data could be wrong. */
async function tryFromCache(site: Site, caller: Caller, input: MoveInput): Promise<MatchWithEvents | null> {
  const cached = matchCache(site).get(input.id);
  if (cached?.version !== input.version || dueClockEntry(cached, site.now())) return null;
  return tryMove(site, caller, cached, input).catch((error: unknown) => {
    if (error instanceof Refusal) return null;
    throw error;
  });
}

/** Returns only after the commit, so no face is shown for a move that could still be lost. */
export async function playMove(
  site: Site,
  recent: Caller,
  input: MoveInput,
  identify: () => Promise<Caller>,
): Promise<MatchWithEvents> {
  let reply = await tryFromCache(site, recent, input);
  // Each lost race means that another write went through, so this ends.
  while (!reply) {
    const caller = await identify();
    reply = await tryMove(site, caller, await loadCurrentMatch(site, caller, input.id), input);
  }
  return reply;
}

export async function resign(site: Site, caller: Caller, id: string): Promise<MatchWithEvents> {
  for (;;) {
    const before = await loadCurrentMatch(site, caller, id);
    const entry = { by: requireSeat(before, caller).number, at: timeIn(before, site.now()), move: { type: "resign" } };
    if (await makeEntry(site, before, entry, "steering")) return getMatchSince(site, caller, id, before.revision);
  }
}
