import { z } from "zod";
import { showEvent } from "@/games/engine/events";
import { replay, startPlay } from "@/games/engine/replay";
import type { Caller } from "@/server/accounts/authenticate";
import { readEntries, setUpOf } from "@/server/matches/store/read-log";
import type { StoredMatch } from "@/server/matches/store/stored-match";
import { seatOf } from "@/server/matches/views/access";
import { presentMatch } from "@/server/matches/views/present";
import { isOpened, recallEvents } from "@/server/matches/views/recall";
import { loggedEvent, matchView } from "@/server/matches/views/schemas";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { requireOpened } from "./look-back";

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

/** The first frame is the deal, and each of the rest follows one entry of the log. */
export const matchReplay = z.object({ match: matchView, frames: z.array(frame) });
export type MatchReplay = z.infer<typeof matchReplay>;

/** `eyes` is a seat, or null for all faces up. While the match runs, there are only the caller's own. */
export async function replayMatch(
  site: Site,
  caller: Caller | null,
  match: StoredMatch,
  eyes: number | null,
): Promise<MatchReplay> {
  if (match.status !== "playing" || match.seatCount === 1) requireOpened(site, match);
  if (eyes !== null && eyes >= match.seats.length)
    throw new Refusal("BAD_REQUEST", "eyes must be one of the match's seats.");
  const { game } = match;
  const [setUp, entries, opened] = [setUpOf(match), await readEntries(site.db, match), isOpened(site, match)];
  const describe = (state: unknown): Omit<z.infer<typeof frame>, "at" | "events"> => ({
    timerRuns: (game.clock?.nextDeadline(state) ?? null) !== null,
    turnsPlayed: game.turnsPlayed(state),
    turn: game.turn(state),
    scores: game.scores(state),
    view: opened ? game.view(eyes === null ? game.halt(state) : state, eyes) : null,
  });
  // Under `once` a face plays one time, on the match's own page.
  const recalledFrom = match.recall === "once" ? Infinity : undefined;

  const frames: MatchReplay["frames"] = [{ at: 0, events: [], ...describe(startPlay(game, setUp).state) }];
  for (const { index, entry, after, events } of replay(game, setUp, entries)) {
    const revision = entries[index]?.revision ?? 0;
    const told = opened
      ? events.map((event) => ({ ...showEvent(event, eyes, eyes === null ? "all" : "shown"), revision }))
      : recallEvents(site, match, seatOf(match, caller), [{ revision, events }], recalledFrom);
    frames.push({ at: entry.at, events: told, ...describe(after.state) });
  }
  return { match: presentMatch(site, match, caller), frames };
}
