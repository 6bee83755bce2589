import { z } from "zod";
import type { MatchRecord } from "@/games/record";
import type { Review } from "@/games/review";
import type { Caller } from "@/server/accounts/authenticate";
import { browseHistory } from "@/server/history/browse";
import { exportMatch } from "@/server/history/export-match";
import { findTrendGame, getMemoryTrend, memoryTrend } from "@/server/history/memory-trend";
import { loadPastMatch } from "@/server/history/past-match";
import {
  getReplayPart,
  getWholeReplay,
  matchReplay,
  outlineReplay,
  type ReplayRequest,
  replayOutline,
  replayPart,
} from "@/server/history/replay";
import { getResultCard, resultCard } from "@/server/history/result-card";
import { getReview } from "@/server/history/review";
import { matchPage } from "@/server/matches/views/schemas";
import { Result } from "@/server/platform/db/generated/enums";
import { runLongWork } from "@/server/platform/long-work";
import { count, day, gameId, id, page, pastMatch, text } from "./fields";
import { anybody, type Context, maybeSignedIn, router, signedIn } from "./trpc";

const filter = z
  .object({ game: gameId, rulesetId: id, opponent: text(200), result: z.enum(Result), from: day, to: day })
  .partial();

const replayInput = pastMatch.extend({ eyes: count.nullable().default(null) });

type Visit = Context & { readonly caller: Caller | null };

/** Whose queue long work waits in: the caller's, or that of everybody who came signed out by one match's link. */
const clientOf = ({ caller }: Visit, matchId: string): string => caller?.id ?? `link to ${matchId}`;

/** For work that plays a match's log again. */
async function replaying<Answer>(
  ctx: Visit,
  input: z.infer<typeof replayInput>,
  work: (request: ReplayRequest) => Promise<Answer>,
): Promise<Answer> {
  const { site, caller } = ctx;
  const match = await loadPastMatch(site, caller, input);
  return runLongWork(site, clientOf(ctx, match.id), () => work({ caller, match, eyes: input.eyes }));
}

/** Served as `match.export`. A record is built field by field, and checking each move of it again would only cost time. */
export const exportProcedure = maybeSignedIn
  .input(pastMatch)
  .output(z.custom<MatchRecord>())
  .query(({ ctx, input }) => replaying(ctx, { ...input, eyes: null }, ({ match }) => exportMatch(ctx.site, match)));

export const historyRouter = router({
  list: signedIn
    .input(filter.extend(page).prefault({}))
    .output(matchPage)
    .query(({ ctx, input }) => browseHistory(ctx.site, ctx.caller, input)),
  replay: maybeSignedIn
    .input(replayInput)
    .output(matchReplay)
    .query(({ ctx, input }) => replaying(ctx, input, (request) => getWholeReplay(ctx.site, request))),
  outline: maybeSignedIn
    .input(pastMatch)
    .output(replayOutline)
    .query(({ ctx, input }) => replaying(ctx, { ...input, eyes: null }, (request) => outlineReplay(ctx.site, request))),
  frames: maybeSignedIn
    .input(replayInput.extend({ from: count.default(0) }))
    .output(replayPart)
    .query(({ ctx, input }) => replaying(ctx, input, (request) => getReplayPart(ctx.site, request, input.from))),
  review: maybeSignedIn
    .input(pastMatch)
    .output(z.custom<Review>())
    .query(async ({ ctx, input }) =>
      getReview(ctx.site, clientOf(ctx, input.id), await loadPastMatch(ctx.site, ctx.caller, input)),
    ),
  card: anybody
    .input(pastMatch)
    .output(resultCard)
    .query(({ ctx, input }) => getResultCard(ctx.site, input)),
  memory: signedIn
    .input(z.object({ game: gameId }))
    .output(memoryTrend)
    .query(({ ctx, input }) => getMemoryTrend(ctx.site, ctx.caller, input.game)),
  memoryGame: signedIn.output(z.string().nullable()).query(({ ctx }) => findTrendGame(ctx.site, ctx.caller)),
});
