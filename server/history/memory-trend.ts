import { z } from "zod";
import type { Memory } from "@/games/review";
import type { Caller } from "@/server/accounts/authenticate";
import { readRow, selectMatches } from "@/server/matches/store/stored-match";
import { seatOf } from "@/server/matches/views/access";
import { isOpened } from "@/server/matches/views/recall";
import type { Site } from "@/server/platform/site";
import { reviewOf } from "./look-back";

const MATCHES = 50;

export const memoryTrend = z.array(
  z.object({ id: z.string(), endedAt: z.string(), columns: z.int(), memory: z.custom<Memory>() }),
);
export type MemoryTrend = z.infer<typeof memoryTrend>;

/** The caller's part in the reviews of their latest matches, oldest first. Under `open` recall nothing is remembered. */
export async function traceMemory(site: Site, caller: Caller, game: string): Promise<MemoryTrend> {
  const seats = await site.db.seat.findMany({
    where: { userId: caller.id, game, status: "finished", match: { recall: { not: "open" }, brokenAt: null } },
    select: { matchId: true },
    orderBy: { listedAt: "desc" },
    take: MATCHES,
  });
  const matches = (await selectMatches(site.db, seats.map(({ matchId }) => matchId).reverse())).map(readRow);
  const trend: MemoryTrend = [];
  for (const match of matches.filter((match) => isOpened(site, match))) {
    const { columns, seats } = await reviewOf(site, match);
    const own = seats[seatOf(match, caller)?.number ?? -1];
    if (!own) continue;
    const { misses: _, ...memory } = own;
    trend.push({ id: match.id, endedAt: match.updatedAt.toISOString(), columns, memory });
  }
  return trend;
}
