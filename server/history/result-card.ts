import { z } from "zod";
import { recallOf } from "@/games/review";
import { findMatch, nameOf, noSuchMatch, standingIn } from "@/server/matches/store/stored-match";
import { isOpened } from "@/server/matches/views/recall";
import type { Site } from "@/server/platform/site";
import { loadPastMatch } from "./past-match";
import { getReview } from "./review";

/** Recall takes a replay of the log, which a link's preview cannot wait for beyond this many moves. */
const MOST_MOVES_FOR_RECALL = 2000;

/** All that a link's preview and a shared picture say of a match. */
export const resultCard = z.object({
  game: z.string(),
  title: z.string(),
  /** The level that a solo run ended in. */
  level: z.int().nullable(),
  /** By rank. */
  players: z.array(
    z.object({
      name: z.string(),
      seat: z.int(),
      points: z.number(),
      isWinner: z.boolean(),
      hasLeft: z.boolean(),
      /** From 0 to 1. Null where there was nothing to remember, under open recall, and in a very long match. */
      recall: z.number().nullable(),
    }),
  ),
});
export type ResultCard = z.infer<typeof resultCard>;

/** Only for a match that is shared or public, whoever asks: the answer is made to be passed on. */
export async function getResultCard(site: Site, link: { id: string; shareCode?: string }): Promise<ResultCard> {
  const match = await (link.shareCode === undefined ? findMatch(site.db, link.id) : loadPastMatch(site, null, link));
  const isOffered = link.shareCode !== undefined || match?.policy.audience === "public";
  const standing = match && isOffered && isOpened(site, match) && standingIn(match);
  if (!match || !standing) throw noSuchMatch();
  const { game, state, policy } = match;
  const hasRecall = match.recall !== "open" && match.version <= MOST_MOVES_FOR_RECALL;
  const memories = hasRecall ? (await getReview(site, `link to ${match.id}`, match)).seats : [];
  const players = match.seats.map((seat) => {
    const memory = seat.hasOpenRecall ? undefined : memories[seat.number];
    return {
      name: nameOf(seat),
      seat: seat.number,
      points: game.scores(state)[seat.number] ?? 0,
      isWinner: standing.winners.includes(seat.number),
      hasLeft: match.departures.some((departure) => departure.seat === seat.number),
      recall: memory ? recallOf(memory) : null,
    };
  });
  return {
    game: game.id,
    title: game.title,
    level: policy.isSolo ? (game.levels?.reached(state) ?? null) : null,
    players: players.sort((a, b) => (standing.ranks[a.seat] ?? 0) - (standing.ranks[b.seat] ?? 0)),
  };
}
