import { getTRPCErrorFromUnknown, tracked } from "@trpc/server";
import { z } from "zod";
import { authenticateCached } from "@/server/accounts/authenticate";
import { setShared } from "@/server/history/past-match";
import { listPersonalBests, personalBest } from "@/server/history/personal-bests";
import { watchMatch } from "@/server/matches/live/watch-match";
import { chatMessage, LONGEST_MESSAGE, listMessages, markChatRead, sendMessage } from "@/server/matches/play/chat";
import { giveTime, sayReady } from "@/server/matches/play/manage-clock";
import { playMove, resign } from "@/server/matches/play/play-move";
import { getMatch, getMatchSince, listLegalMoves, markSeen } from "@/server/matches/play/read-match";
import { listScenes, scene } from "@/server/matches/play/read-scenes";
import { listMatches, listWaiting, SHELVES } from "@/server/matches/views/list-matches";
import { loggedEvent, matchPage, matchStatus, matchView, matchWithEvents, seen } from "@/server/matches/views/schemas";
import { noteWatching } from "@/server/notifications/presence";
import { deviceProcedures } from "./device";
import { explainError } from "./explain-error";
import { byId, count, done, page, words } from "./fields";
import { exportProcedure } from "./history";
import { lobbyProcedures } from "./lobby";
import { recentlySignedIn, requireCaller, router, signedIn } from "./trpc";

const since = byId.extend({ after: count.default(0) });

const listQuery = z.object({
  status: matchStatus.optional(),
  shelf: z.enum(SHELVES).optional(),
  ...page,
});

export const matchRouter = router({
  ...lobbyProcedures,
  ...deviceProcedures,
  get: signedIn
    .input(byId)
    .output(matchView)
    .query(({ ctx, input }) => getMatch(ctx.site, ctx.caller, input.id)),
  legalMoves: signedIn
    .input(byId)
    .output(z.array(z.looseObject({ type: z.string() })))
    .query(async ({ ctx, input }) =>
      (await listLegalMoves(ctx.site, ctx.caller, input.id)).map((move) => ({ ...move })),
    ),
  move: recentlySignedIn
    .input(byId.extend({ version: count, move: z.unknown() }))
    .output(matchWithEvents)
    .mutation(({ ctx, input }) => playMove(ctx.site, ctx.caller, input, () => requireCaller(ctx))),
  resign: signedIn
    .input(byId)
    .output(matchWithEvents)
    .mutation(({ ctx, input }) => resign(ctx.site, ctx.caller, input.id)),
  seen: signedIn
    .input(byId.extend({ revision: count }))
    .output(seen)
    .mutation(({ ctx, input }) => markSeen(ctx.site, ctx.caller, input.id, input.revision)),
  log: signedIn
    .input(byId)
    .output(z.array(loggedEvent))
    .query(async ({ ctx, input }) => (await getMatchSince(ctx.site, ctx.caller, input.id, 0)).events),
  since: signedIn
    .input(since.extend({ last: count.optional() }))
    .output(matchWithEvents)
    .query(({ ctx, input }) => getMatchSince(ctx.site, ctx.caller, input.id, input.after, input.last)),
  scenes: signedIn
    .input(byId.extend({ from: count.default(0) }))
    .output(z.array(scene))
    .query(({ ctx, input }) => listScenes(ctx.site, ctx.caller, input.id, input.from)),
  watch: signedIn
    .input(since.extend({ lastEventId: z.coerce.number<string>().pipe(count).optional() }))
    .subscription(async function* ({ ctx, input, signal }) {
      const watch = {
        id: input.id,
        after: input.lastEventId ?? input.after,
        caller: ctx.caller,
        identify: () => requireCaller(ctx, authenticateCached),
        signal,
      };
      let stopWatching: (() => void) | undefined;
      try {
        for await (const update of watchMatch(ctx.site, ctx.hub, watch)) {
          stopWatching ??= noteWatching(ctx.site, ctx.caller.id, input.id);
          yield tracked(String(update.revision), update);
        }
      } catch (error) {
        // A stream's errors come after its middleware has returned.
        throw explainError(getTRPCErrorFromUnknown(error), ctx.t);
      } finally {
        stopWatching?.();
      }
    }),
  ready: signedIn
    .input(byId)
    .output(matchView)
    .mutation(({ ctx, input }) => sayReady(ctx.site, ctx.caller, input.id)),
  giveTime: signedIn
    .input(byId)
    .output(matchView)
    .mutation(({ ctx, input }) => giveTime(ctx.site, ctx.caller, input.id)),
  chat: signedIn
    .input(byId)
    .output(z.array(chatMessage))
    .query(({ ctx, input }) => listMessages(ctx.site, ctx.caller, input.id)),
  say: signedIn
    .input(byId.extend({ text: words(LONGEST_MESSAGE) }))
    .output(matchView)
    .mutation(({ ctx, input }) => sendMessage(ctx.site, ctx.caller, input.id, input.text)),
  readChat: signedIn
    .input(byId.extend({ upTo: count }))
    .output(done)
    .mutation(({ ctx, input }) => markChatRead(ctx.site, ctx.caller, input.id, input.upTo)),
  export: exportProcedure,
  share: signedIn
    .input(byId.extend({ isShared: z.boolean() }))
    .output(matchView)
    .mutation(({ ctx, input }) => setShared(ctx.site, ctx.caller, input.id, input.isShared)),
  waiting: signedIn.output(z.array(z.string())).query(({ ctx }) => listWaiting(ctx.site, ctx.caller)),
  bests: signedIn.output(z.array(personalBest)).query(({ ctx }) => listPersonalBests(ctx.site.db, ctx.caller.id)),
  list: signedIn
    .input(listQuery.prefault({}))
    .output(matchPage)
    .query(({ ctx, input }) => listMatches(ctx.site, ctx.caller, input)),
});
