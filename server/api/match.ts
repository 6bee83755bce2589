import { getTRPCErrorFromUnknown, tracked } from "@trpc/server";
import { z } from "zod";
import { watchMatch } from "../live/watch-match";
import {
  acceptInvitation,
  declineByLink,
  declineInvitation,
  joinMatch,
  previewInvitation,
} from "../matches/answer-invitation";
import { createMatch } from "../matches/create-match";
import { invite, withdrawInvitation } from "../matches/invite";
import { listMatches, SHELVES } from "../matches/list-matches";
import { cancelMatch, leaveMatch, startEarly } from "../matches/manage-table";
import { listPersonalBests, personalBest } from "../matches/personal-bests";
import { playMove, resign } from "../matches/play-move";
import { getMatch, getMatchSince, listLegalMoves, markSeen } from "../matches/read-match";
import {
  invitePreview,
  loggedEvent,
  matchPage,
  matchStatus,
  matchView,
  matchWithEvents,
  recallMode,
  seen,
} from "../matches/schemas";
import { count, done, id, text, token } from "./fields";
import { anybody, explainError, maybeSignedIn, requireCaller, router, signedIn } from "./trpc";

const byId = z.object({ id });
const byCode = z.object({ inviteCode: token });
const since = byId.extend({ after: count.default(0) });
const salt = text(256).default("");
const pastedList = z.preprocess((list) => (typeof list === "string" ? [list] : list), z.array(text(2000)).max(20));

const newMatch = z.object({
  game: text(40),
  seats: z.int(),
  rulesetId: id.optional(),
  recall: recallMode.default("once"),
  invite: pastedList.default([]),
  salt,
});

const listQuery = z.object({
  status: matchStatus.optional(),
  shelf: z.enum(SHELVES).optional(),
  cursor: text(100).nullish(),
  limit: z.int().min(1).max(100).default(20),
});

export const matchRouter = router({
  create: signedIn
    .input(newMatch)
    .output(matchView)
    .mutation(({ ctx, input }) => createMatch(ctx.site, ctx.caller, input)),
  preview: maybeSignedIn
    .input(byCode)
    .output(invitePreview)
    .query(({ ctx, input }) => previewInvitation(ctx.site, ctx.caller, input.inviteCode)),
  join: signedIn
    .input(byCode.extend({ salt }))
    .output(matchView)
    .mutation(({ ctx, input }) => joinMatch(ctx.site, ctx.caller, input.inviteCode, input.salt)),
  accept: signedIn
    .input(byId.extend({ salt }))
    .output(matchView)
    .mutation(({ ctx, input }) => acceptInvitation(ctx.site, ctx.caller, input.id, input.salt)),
  decline: signedIn
    .input(byId)
    .output(done)
    .mutation(({ ctx, input }) => declineInvitation(ctx.site, ctx.caller, input.id)),
  declineByLink: anybody
    .input(byCode)
    .output(done)
    .mutation(({ ctx, input }) => declineByLink(ctx.site, input.inviteCode)),
  invite: signedIn
    .input(byId.extend({ invite: pastedList }))
    .output(matchView)
    .mutation(({ ctx, input }) => invite(ctx.site, ctx.caller, input)),
  withdraw: signedIn
    .input(byId.extend({ invitationId: id }))
    .output(matchView)
    .mutation(({ ctx, input }) => withdrawInvitation(ctx.site, ctx.caller, input.id, input.invitationId)),
  leave: signedIn
    .input(byId)
    .output(done)
    .mutation(({ ctx, input }) => leaveMatch(ctx.site, ctx.caller, input.id)),
  cancel: signedIn
    .input(byId)
    .output(matchView)
    .mutation(({ ctx, input }) => cancelMatch(ctx.site, ctx.caller, input.id)),
  start: signedIn
    .input(byId)
    .output(matchView)
    .mutation(({ ctx, input }) => startEarly(ctx.site, ctx.caller, input.id)),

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
  move: signedIn
    .input(byId.extend({ version: count, move: z.unknown() }))
    .output(matchWithEvents)
    .mutation(({ ctx, input }) => playMove(ctx.site, ctx.caller, input)),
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
    .input(since)
    .output(matchWithEvents)
    .query(({ ctx, input }) => getMatchSince(ctx.site, ctx.caller, input.id, input.after)),
  watch: signedIn
    .input(since.extend({ lastEventId: z.coerce.number<string>().pipe(count).optional() }))
    .subscription(async function* ({ ctx, input, signal }) {
      const watch = {
        id: input.id,
        after: input.lastEventId ?? input.after,
        identify: () => requireCaller(ctx),
        signal,
      };
      try {
        for await (const update of watchMatch(ctx.site, ctx.hub, watch)) {
          yield tracked(String(update.revision), matchWithEvents.parse(update));
        }
      } catch (error) {
        // A stream's errors come after its middleware has returned.
        throw explainError(getTRPCErrorFromUnknown(error));
      }
    }),
  bests: signedIn.output(z.array(personalBest)).query(({ ctx }) => listPersonalBests(ctx.site.db, ctx.caller.id)),
  list: signedIn
    .input(listQuery.prefault({}))
    .output(matchPage)
    .query(({ ctx, input }) => listMatches(ctx.site.db, ctx.caller, input)),
});
