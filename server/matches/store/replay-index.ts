import { LRUCache } from "lru-cache";
import type { Play } from "@/games/engine/play";
import { playEntry, startPlay } from "@/games/engine/replay";
import { perSite } from "@/server/platform/per-site";
import type { Site } from "@/server/platform/site";
import { setUpOf, walkEntries } from "./read-log";
import type { StoredMatch } from "./stored-match";

const CHECKPOINT_EVERY = 100;
const CACHED_CHECKPOINTS = 3000;

/** The match as it stood at one frame, from which it can be played on. */
export interface Checkpoint {
  readonly frame: number;
  readonly revision: number;
  readonly play: Play;
}

/** What one pass over a log leaves behind, so that any part of its replay costs the same. It holds every secret. */
export interface ReplayIndex {
  /** The number of frames: one for the deal, and one for each entry. */
  readonly length: number;
  /** The frames at which a turn begins. */
  readonly turnStarts: readonly number[];
  readonly checkpoints: readonly [Checkpoint, ...Checkpoint[]];
  /** The last frame, with the revision up to which the log has been read. */
  readonly end: Checkpoint;
}

const indexes = perSite(
  () =>
    new LRUCache<string, ReplayIndex>({
      maxSize: CACHED_CHECKPOINTS,
      sizeCalculation: ({ checkpoints }) => checkpoints.length + 1,
    }),
);

function startIndex(match: StoredMatch): ReplayIndex {
  const deal = { frame: 0, revision: 0, play: startPlay(match.game, setUpOf(match)) };
  return { length: 1, turnStarts: [0], checkpoints: [deal], end: deal };
}

async function extendIndex(site: Site, match: StoredMatch, index: ReplayIndex): Promise<ReplayIndex> {
  const { game } = match;
  let { frame, play } = index.end;
  const turnStarts = [...index.turnStarts];
  const checkpoints: [Checkpoint, ...Checkpoint[]] = [...index.checkpoints];
  for await (const entry of walkEntries(site.db, match, index.end.revision)) {
    const turnsBefore = game.turnsPlayed(play.state);
    play = playEntry(game, play, entry).state;
    frame++;
    if (game.turnsPlayed(play.state) !== turnsBefore) turnStarts.push(frame);
    if (frame % CHECKPOINT_EVERY === 0) checkpoints.push({ frame, revision: entry.revision, play });
  }
  return { length: frame + 1, turnStarts, checkpoints, end: { frame, revision: match.revision, play } };
}

/** Reads only the entries that this instance has not indexed yet, which may be all: call it inside `runLongWork`. */
export async function getReplayIndex(site: Site, match: StoredMatch): Promise<ReplayIndex> {
  const cached = indexes(site).get(match.id);
  const start = cached && cached.end.revision <= match.revision ? cached : startIndex(match);
  const index = await extendIndex(site, match, start);
  indexes(site).set(match.id, index);
  return index;
}
