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
import { isOpened, recallEvents } from "@/server/matches/views/recall";
import { loggedEvent, matchView } from "@/server/matches/views/schemas";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { requireOpened } from "./past-match";

/** Frames in one part. Those of a running match hold no view, and so are far smaller. */
export const PART_LENGTH = { finished: 20, running: 1000 } as const;
const LONGEST_LEAD_IN = 300;
export const WHOLE_REPLAY = { moves: 2000, megabytes: 3 } as const;

const frame = z.object({
  /** Milliseconds since the start. */
  at: z.number(),
  /** Whether the time until the next frame was part of the game. */
  timerRuns: z.boolean(),
  turnsPlayed: z.int(),
  turn: z.int().nullable(),
  scores: z.array(z.number()).readonly(),
  events: z.array(loggedEvent),
  /** Null while the match runs: an old view would show again what `recall` has taken away. */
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

function requireReplayable(site: Site, { match, eyes }: ReplayRequest): void {
  if (match.status !== "playing" || match.policy.isSolo) requireOpened(site, match);
  if (eyes !== null && eyes >= match.seats.length) {
    throw new Refusal("BAD_REQUEST", message("history:refusal.noSuchSeat"));
  }
}

const partLengthOf = (site: Site, match: StoredMatch): number =>
  isOpened(site, match) ? PART_LENGTH.finished : PART_LENGTH.running;

/** Yields the frames from number `from` to the end. Those before `viewsFrom` hold no view. */
async function* walkFrames(
  site: Site,
  { caller, match, eyes }: ReplayRequest,
  { checkpoints }: ReplayIndex,
  from = 0,
  viewsFrom = from,
): AsyncGenerator<Frame> {
  const { game } = match;
  const opened = isOpened(site, match);
  // Under `once` a face plays one time, on the match's own page.
  const recalledFrom = match.recall === "once" ? Infinity : undefined;
  const start = checkpoints.findLast(({ frame }) => frame < from) ?? checkpoints[0];
  let { frame: number, play } = start;

  const makeFrame = (at: number, events: Frame["events"], { state } = play): Frame => ({
    at,
    timerRuns: (game.clock?.nextDeadline(state) ?? null) !== null,
    turnsPlayed: game.turnsPlayed(state),
    turn: game.turn(state),
    scores: game.scores(state),
    events,
    view: opened && number >= viewsFrom ? game.view(eyes === null ? game.halt(state) : state, eyes) : null,
  });

  if (from === 0) yield makeFrame(0, []);
  for await (const entry of walkEntries(site.db, match, start.revision)) {
    const { state, events } = playEntry(game, play, entry);
    play = state;
    if (++number < from) continue;
    const { revision } = entry;
    const shown = opened
      ? events.map((event) => ({ ...showEvent(event, eyes, eyes === null ? "all" : "shown"), revision }))
      : recallEvents(site, match, seatOf(match, caller), [{ revision, events }], recalledFrom);
    yield makeFrame(entry.at, shown);
  }
}

export async function outlineReplay(site: Site, request: ReplayRequest): Promise<ReplayOutline> {
  requireReplayable(site, request);
  const { match, caller } = request;
  const { length, turnStarts } = await getReplayIndex(site, match);
  return { match: presentMatch(site, match, caller), length, partLength: partLengthOf(site, match), turnStarts };
}

export async function getReplayPart(site: Site, request: ReplayRequest, from: number): Promise<ReplayPart> {
  requireReplayable(site, request);
  const index = await getReplayIndex(site, request.match);
  const part: ReplayPart = { from, eyes: request.eyes, leadIn: [], frames: [], next: null };
  if (from >= index.length) return part;
  const end = from + partLengthOf(site, request.match);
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
  for await (const frame of walkFrames(site, request, await getReplayIndex(site, match))) {
    bytes += JSON.stringify(frame).length;
    if (bytes > WHOLE_REPLAY.megabytes * 2 ** 20) throw tooLong();
    frames.push(frame);
  }
  return { match: presentMatch(site, match, caller), frames };
}
