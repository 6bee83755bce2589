import { LRUCache } from "lru-cache";
import type { Play } from "@/games/engine/play";
import { playEntry, startPlay } from "@/games/engine/replay";
import { setUpOf } from "@/server/matches/store/read-log";
import type { StoredMatch } from "@/server/matches/store/stored-match";
import { walkEntries } from "@/server/matches/store/walk-log";
import { perSite } from "@/server/platform/per-site";
import type { Site } from "@/server/platform/site";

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
}

const indexes = perSite(
  () =>
    new LRUCache<string, ReplayIndex>({
      maxSize: CACHED_CHECKPOINTS,
      sizeCalculation: ({ checkpoints }) => checkpoints.length,
    }),
);

async function buildIndex(site: Site, match: StoredMatch): Promise<ReplayIndex> {
  const { game } = match;
  let play = startPlay(game, setUpOf(match));
  let frame = 0;
  const turnStarts = [0];
  const checkpoints: [Checkpoint, ...Checkpoint[]] = [{ frame, revision: 0, play }];
  for await (const entry of walkEntries(site.db, match)) {
    const turnsBefore = game.turnsPlayed(play.state);
    play = playEntry(game, play, entry).state;
    frame++;
    if (game.turnsPlayed(play.state) !== turnsBefore) turnStarts.push(frame);
    if (frame % CHECKPOINT_EVERY === 0) checkpoints.push({ frame, revision: entry.revision, play });
  }
  return { length: frame + 1, turnStarts, checkpoints };
}

export async function getReplayIndex(site: Site, match: StoredMatch): Promise<ReplayIndex> {
  // Chat and sharing still raise the revision of a finished match, but add nothing to its log.
  const key = `${match.id} ${match.status === "finished" ? "finished" : match.revision}`;
  const index = indexes(site).get(key) ?? (await buildIndex(site, match));
  indexes(site).set(key, index);
  return index;
}
