import { z } from "zod";
import { playEntry } from "@/games/engine/replay";
import type { Caller } from "@/server/accounts/authenticate";
import { runLongWork } from "@/server/platform/long-work";
import type { Site } from "@/server/platform/site";
import { loadCurrentMatch } from "../clock/run-clock";
import { walkEntries } from "../store/read-log";
import { getReplayIndex } from "../store/replay-index";
import type { StoredMatch, StoredSeat } from "../store/stored-match";
import { seatOf } from "../views/access";
import { recallView, seesBoard } from "../views/recall";

export const MOST_SCENES = 16;

/** The table as it stood at a revision. Its faces are in the events, where `recall` governs them. */
export const scene = z.object({
  revision: z.int(),
  turn: z.int().nullable(),
  scores: z.array(z.number()).readonly(),
  view: z.unknown(),
});
export type Scene = z.infer<typeof scene>;

async function playScenes(
  site: Site,
  match: StoredMatch,
  seat: StoredSeat | undefined,
  from: number,
): Promise<Scene[]> {
  const { game } = match;
  const { checkpoints } = await getReplayIndex(site, match);
  const start = checkpoints.findLast(({ revision }) => revision <= from) ?? checkpoints[0];
  let { play } = start;
  const sceneAt = (revision: number): Scene => ({
    revision,
    turn: game.turn(play.state),
    scores: game.scores(play.state),
    view: recallView(site, match, seat, revision, play.state),
  });

  const scenes: Scene[] = [];
  for await (const entry of walkEntries(site.db, match, start.revision)) {
    if (entry.revision > from && scenes.length === 0) scenes.push(sceneAt(from));
    play = playEntry(game, play, entry).state;
    if (entry.revision > from && scenes.push(sceneAt(entry.revision)) === MOST_SCENES) break;
  }
  return scenes.length > 0 ? scenes : [sceneAt(from)];
}

/** The scene at revision `from`, and those after the next entries, for a recap. A solo run has none. */
export async function listScenes(site: Site, caller: Caller, id: string, from: number): Promise<Scene[]> {
  const match = await loadCurrentMatch(site, caller, id);
  const seat = seatOf(match, caller);
  if (match.policy.isSolo || !seesBoard(site, match, seat)) return [];
  return runLongWork(site, caller.id, () => playScenes(site, match, seat, Math.min(from, match.revision)));
}
