import { z } from "zod";
import type { Review } from "@/games/review";
import { browseHistory } from "@/server/history/browse";
import { loadPastMatch, reviewOf } from "@/server/history/look-back";
import { memoryTrend, traceMemory } from "@/server/history/memory-trend";
import { matchReplay, replayMatch } from "@/server/history/replay";
import { matchPage } from "@/server/matches/views/schemas";
import { Result } from "@/server/platform/db/generated/enums";
import { count, day, gameId, id, page, pastMatch, text } from "./fields";
import { maybeSignedIn, router, signedIn } from "./trpc";

const filter = z
  .object({ game: gameId, rulesetId: id, opponent: text(200), result: z.enum(Result), from: day, to: day })
  .partial();

export const historyRouter = router({
  list: signedIn
    .input(filter.extend(page).prefault({}))
    .output(matchPage)
    .query(({ ctx, input }) => browseHistory(ctx.site, ctx.caller, input)),
  replay: maybeSignedIn
    .input(pastMatch.extend({ eyes: count.nullable().default(null) }))
    .output(matchReplay)
    .query(async ({ ctx: { site, caller }, input }) =>
      replayMatch(site, caller, await loadPastMatch(site, caller, input), input.eyes),
    ),
  review: maybeSignedIn
    .input(pastMatch)
    .output(z.custom<Review>())
    .query(async ({ ctx: { site, caller }, input }) => reviewOf(site, await loadPastMatch(site, caller, input))),
  memory: signedIn
    .input(z.object({ game: gameId }))
    .output(memoryTrend)
    .query(({ ctx, input }) => traceMemory(ctx.site, ctx.caller, input.game)),
});
