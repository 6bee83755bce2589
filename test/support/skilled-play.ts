import { findGame } from "../../games";
import type { Strength } from "../../games/bots";
import type { Bot } from "../../games/engine/game";
import { readRules } from "../../games/engine/stored";
import type { MatchView } from "../../server/api/types";
import type { ApiClient } from "./client";

/** Makes a person's moves as a bot would, from what the API shows them. */
export function skilledPlayer(api: ApiClient, id: string, strength?: Strength) {
  let bot: Bot | undefined;
  let after = 0;
  function watch({ events, view, revision: latest }) {
    for (const revision of new Set(events.map((event) => event.revision))) {
      bot.observe(
        events.filter((event) => event.revision === revision),
        () => view,
      );
    }
    after = latest;
  }
  return async (): Promise<MatchView> => {
    const { events, ...match } = await api.match.since.query({ id, after });
    if (match.turn === null || match.turn !== match.you) return match;
    const game = findGame(match.game);
    bot ??= game.createBot({
      rules: readRules(game, match.rules),
      seat: match.you,
      seats: match.seats,
      // Alone, the perfect bot waits for rows, which never fall while a test's clock stands still.
      strength: strength ?? (match.seats === 1 ? "sharp" : "perfect"),
      seed: id,
    });
    watch({ events, ...match });
    // In a solo run, a move's faces are in its reply and nowhere else.
    const reply = await api.match.move.mutate({ id, version: match.version, move: bot.choose(match.view) });
    if (match.seats === 1) watch(reply);
    return reply;
  };
}

/** Plays with a good memory until `isEnough`, or the end. `wait` lets a bot take its turn. */
export async function playWell(
  api: ApiClient,
  id: string,
  wait: () => Promise<unknown> = async () => {},
  isEnough = (_match: MatchView) => false,
): Promise<MatchView> {
  const play = skilledPlayer(api, id);
  let scored = { points: 0, atVersion: 0 };
  for (;;) {
    // A bot's move, or the end of a reveal, can overtake this one.
    const match = await play().catch((error) => (error.data?.code === "CONFLICT" ? play() : Promise.reject(error)));
    if (match.turn === null || isEnough(match)) return match;
    if (match.scores[match.you] > scored.points) scored = { points: match.scores[match.you], atVersion: match.version };
    // A solo grid with no pair left needs a row, and that needs time.
    const isStuck = match.seats === 1 && match.version - scored.atVersion > 30;
    if (match.turn !== match.you || isStuck) await wait();
  }
}

export const hasClearedLevel = ({ view }: MatchView) => view.phase === "levelCleared";

/** Even perfect memory loses some deals, so it plays until it has won. */
export async function beatGoldfish(api: ApiClient, wait: () => Promise<unknown>, options = {}): Promise<MatchView> {
  for (;;) {
    const { id } = await api.match.create.mutate({ game: "cascade", seats: 2, bots: ["novice"], ...options });
    const match = await playWell(api, id, wait);
    if (String(match.outcome?.winners) === String(match.you)) return match;
  }
}
