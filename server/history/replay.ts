import { z } from "zod";
import { showEvent } from "@/games/engine/events";
import { playEntry } from "@/games/engine/replay";
import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import { walkEntries } from "@/server/matches/store/read-log";
import { getReplayIndex, type ReplayIndex } from "@/server/matches/store/replay-index";
import type { StoredMatch } from "@/server/matches/store/stored-match";
import { seatOf } from "@/server/matches/views/access";
import { presentMatch } from "@/server/matches/views/present";
import { isOpened, recallEvents, recallOf, recallView, seesBoard } from "@/server/matches/views/recall";
import { loggedEvent, matchView } from "@/server/matches/views/schemas";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { requireOpened } from "./past-match";

const PART_LENGTH = 20;
const LONGEST_LEAD_IN = 300;
const WHOLE_REPLAY = { moves: 2000, megabytes: 3 } as const;

const frame = z.object({
  /** Milliseconds since the start. */
  at: z.number(),
  /** Whether the time until the next frame was part of the game. */
  timerRuns: z.boolean(),
  turnsPlayed: z.int(),
  turn: z.int().nullable(),
  scores: z.array(z.number()).readonly(),
  events: z.array(loggedEvent),
  /** While the match runs it shows no face on the board, and a whole replay leaves it out. */
  view: z.unknown(),
});
type Frame = z.infer<typeof frame>;

/** The first frame is the deal, and each of the rest follows one entry of the log. */
export const matchReplay = z.object({ match: matchView, frames: z.array(frame) });
export type MatchReplay = z.infer<typeof matchReplay>;

export const replayOutline = z.object({
  match: matchView,
  /** The number of frames. */
  length: z.int(),
  partLength: z.int(),
  /** The frames at which a turn begins. */
  turnStarts: z.array(z.int()).readonly(),
});
export type ReplayOutline = z.infer<typeof replayOutline>;

export const replayPart = z.object({
  from: z.int(),
  eyes: z.int().nullable(),
  /** The frames just before `from`, back to the start of their turn. Only the last holds a view. */
  leadIn: z.array(frame),
  frames: z.array(frame),
  /** Where the next part begins, and the time of its first frame. Null after the last part. */
  next: z.object({ from: z.int(), at: z.number() }).nullable(),
});
export type ReplayPart = z.infer<typeof replayPart>;

export interface ReplayRequest {
  readonly caller: Caller | null;
  readonly match: StoredMatch;
  /** A seat, or null for all faces up. While the match runs, callers get only what they may see themselves. */
  readonly eyes: number | null;
}

function requireReplayable(site: Site, { caller, match, eyes }: ReplayRequest): void {
  const { isSolo, opensAt } = match.policy;
  if (isSolo || opensAt !== null || !seesBoard(site, match, seatOf(match, caller))) requireOpened(site, match);
  if (eyes !== null && eyes >= match.seats.length) {
    throw new Refusal("BAD_REQUEST", message("history:refusal.noSuchSeat"));
  }
}

/** Yields the frames from number `from` to the end. Those before `viewsFrom` hold no view. */
async function* walkFrames(
  site: Site,
  { caller, match, eyes }: ReplayRequest,
  { checkpoints }: ReplayIndex,
  from: number,
  viewsFrom: number,
): AsyncGenerator<Frame> {
  const { game } = match;
  const opened = isOpened(site, match);
  const seat = seatOf(match, caller);
  // Under `once` a face plays one time, on the match's own page.
  const recalledFrom = recallOf(match, seat) === "once" ? Infinity : undefined;
  const start = checkpoints.findLast(({ frame }) => frame < from) ?? checkpoints[0];
  let { frame: number, play } = start;

  function viewAt(revision: number): unknown {
    const { state } = play;
    if (!opened) return recallView(site, match, seat, revision, state, recalledFrom);
    return game.view(eyes === null ? game.halt(state) : state, eyes);
  }
  const makeFrame = (at: number, revision: number, events: Frame["events"]): Frame => ({
    at,
    timerRuns: (game.clock?.nextDeadline(play.state) ?? null) !== null,
    turnsPlayed: game.turnsPlayed(play.state),
    turn: game.turn(play.state),
    scores: game.scores(play.state),
    events,
    view: number >= viewsFrom ? viewAt(revision) : null,
  });

  if (from === 0) yield makeFrame(0, 0, []);
  for await (const entry of walkEntries(site.db, match, start.revision)) {
    const { state, events } = playEntry(game, play, entry);
    play = state;
    if (++number < from) continue;
    const { revision } = entry;
    const shown = opened
      ? events.map((event) => ({ ...showEvent(event, eyes, eyes === null ? "all" : "shown"), revision }))
      : recallEvents(site, match, seat, [{ revision, events }], recalledFrom);
    yield makeFrame(entry.at, revision, shown);
  }
}

export async function outlineReplay(site: Site, request: ReplayRequest): Promise<ReplayOutline> {
  requireReplayable(site, request);
  const { match, caller } = request;
  const { length, turnStarts } = await getReplayIndex(site, match);
  return { match: presentMatch(site, match, caller), length, partLength: PART_LENGTH, turnStarts };
}

export async function getReplayPart(site: Site, request: ReplayRequest, from: number): Promise<ReplayPart> {
  requireReplayable(site, request);
  const index = await getReplayIndex(site, request.match);
  const part: ReplayPart = { from, eyes: request.eyes, leadIn: [], frames: [], next: null };
  if (from >= index.length) return part;
  const end = from + PART_LENGTH;
  let number = Math.max(index.turnStarts.findLast((start) => start < from) ?? 0, from - LONGEST_LEAD_IN);
  for await (const frame of walkFrames(site, request, index, number, from - 1)) {
    if (number === end) return { ...part, next: { from: end, at: frame.at } };
    (number++ < from ? part.leadIn : part.frames).push(frame);
  }
  return part;
}

/** A whole replay in one answer, if it is short enough for that. */
export async function getWholeReplay(site: Site, request: ReplayRequest): Promise<MatchReplay> {
  requireReplayable(site, request);
  const { match, caller } = request;
  const tooLong = (): Refusal => new Refusal("BAD_REQUEST", message("history:refusal.replayTooLong", WHOLE_REPLAY));
  if (match.version > WHOLE_REPLAY.moves) throw tooLong();
  const frames: Frame[] = [];
  let bytes = 0;
  const viewsFrom = isOpened(site, match) ? 0 : Infinity;
  for await (const frame of walkFrames(site, request, await getReplayIndex(site, match), 0, viewsFrom)) {
    bytes += JSON.stringify(frame).length;
    if (bytes > WHOLE_REPLAY.megabytes * 2 ** 20) throw tooLong();
    frames.push(frame);
  }
  return { match: presentMatch(site, match, caller), frames };
}
