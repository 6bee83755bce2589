import { z } from "zod";
import { findRank, leaderboard, leaderboardEntry, listLeaders, PERIODS } from "@/server/ratings/leaderboards";
import { day, gameId, id } from "./fields";
import { anybody, router, signedIn } from "./trpc";

const rating = z.object({ game: gameId });
const solo = z.object({ rulesetId: id, period: z.enum(PERIODS) });
const daily = z.object({ day });

const board = z.discriminatedUnion("board", [
  rating.extend({ board: z.literal("rating") }),
  solo.extend({ board: z.literal("solo") }),
  daily.extend({ board: z.literal("daily") }),
]);

export const leaderboardRouter = router({
  rating: anybody
    .input(rating)
    .output(leaderboard)
    .query(({ ctx, input }) => listLeaders(ctx.site, { board: "rating", ...input })),
  solo: anybody
    .input(solo)
    .output(leaderboard)
    .query(({ ctx, input }) => listLeaders(ctx.site, { board: "solo", ...input })),
  daily: anybody
    .input(daily)
    .output(leaderboard)
    .query(({ ctx, input }) => listLeaders(ctx.site, { board: "daily", ...input })),
  ownRank: signedIn
    .input(board)
    .output(leaderboardEntry.nullable())
    .query(({ ctx, input }) => findRank(ctx.site, ctx.caller.id, input)),
});
