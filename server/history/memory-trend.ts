import { z } from "zod";
import type { Memory } from "@/games/review";
import type { Caller } from "@/server/accounts/authenticate";
import type { StoredMatch } from "@/server/matches/store/stored-match";
import { reloadMatch } from "@/server/matches/store/stored-match";
import { seatOf } from "@/server/matches/views/access";
import { isOpened } from "@/server/matches/views/recall";
import type { Site } from "@/server/platform/site";
import { getReview } from "./review";

/** A trend reaches back until it meets either of these. */
const TREND_REACH = { matches: 50, moves: 100_000 } as const;

export const memoryTrend = z.array(
  z.object({ id: z.string(), endedAt: z.string(), columns: z.int(), memory: z.custom<Memory>() }),
);
export type MemoryTrend = z.infer<typeof memoryTrend>;

/** Newest first. Open recall, for all or as help, and practice on a published deal leave nothing to be remembered. */
async function* reviewableMatches(site: Site, caller: Caller, game?: string): AsyncGenerator<StoredMatch> {
  const seats = await site.db.seat.findMany({
    where: {
      userId: caller.id,
      game,
      status: "finished",
      hasOpenRecall: false,
      match: { recall: { not: "open" }, brokenAt: null },
    },
    select: { matchId: true },
    orderBy: { listedAt: "desc" },
    take: TREND_REACH.matches,
  });
  for (const { matchId } of seats) {
    const match = await reloadMatch(site.db, matchId);
    const isKnownDeal = match.origin === "practice" && !match.policy.isOnSoloBoard;
    if (isOpened(site, match) && !match.policy.device && !isKnownDeal) yield match;
  }
}

/** The game of the caller's latest match that a trend would count. */
export async function findTrendGame(site: Site, caller: Caller): Promise<string | null> {
  for await (const match of reviewableMatches(site, caller)) return match.game.id;
  return null;
}

/** The caller's part in the reviews of their latest matches, oldest first. */
export async function getMemoryTrend(site: Site, caller: Caller, game: string): Promise<MemoryTrend> {
  const trend: MemoryTrend = [];
  let moves = 0;
  for await (const match of reviewableMatches(site, caller, game)) {
    moves += match.version;
    if (moves > TREND_REACH.moves) break;
    const { columns, seats } = await getReview(site, caller.id, match);
    const own = seats[seatOf(match, caller)?.number ?? -1];
    if (!own) continue;
    const { misses: _, ...memory } = own;
    trend.unshift({ id: match.id, endedAt: match.updatedAt.toISOString(), columns, memory });
  }
  return trend;
}
