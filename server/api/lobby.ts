import { z } from "zod";
import { STRENGTHS } from "@/games/bots";
import { dailyStatus } from "@/server/challenges/daily";
import { describeSoloDaily, playSoloDaily } from "@/server/challenges/solo-daily";
import {
  acceptInvitation,
  declineByLink,
  declineInvitation,
  joinMatch,
} from "@/server/matches/lobby/answer-invitation";
import { openCasualMatch } from "@/server/matches/lobby/create-match";
import { setHelp } from "@/server/matches/lobby/give-help";
import { invite, withdrawInvitation } from "@/server/matches/lobby/invite";
import {
  addBot,
  cancelAsHost,
  leaveMatch,
  removePlayer,
  renewLink,
  startEarly,
} from "@/server/matches/lobby/manage-lobby";
import { previewInvitation, previewPublicMatch } from "@/server/matches/lobby/preview";
import {
  listNewestPublicMatches,
  listPublicMatches,
  newestPublicMatches,
  PUBLIC_STATUSES,
} from "@/server/matches/lobby/public-matches";
import { describeRematch, rematch, rematchOffer } from "@/server/matches/lobby/rematch";
import { PACE_SECONDS } from "@/server/matches/store/deadlines";
import { invitePreview, matchPage, matchView, recallMode } from "@/server/matches/views/schemas";
import { byId, done, gameId, id, page, text, token } from "./fields";
import { anybody, maybeSignedIn, signedIn } from "./trpc";

const byCode = z.object({ inviteCode: token });
const salt = text(256).default("");
const waitsForStart = z.boolean().default(false);
const strength = z.enum(STRENGTHS);
const pastedList = z.preprocess((list) => (typeof list === "string" ? [list] : list), z.array(text(2000)).max(20));

const newMatch = z.object({
  game: gameId,
  seats: z.int(),
  rulesetId: id.optional(),
  recall: recallMode.default("once"),
  invite: pastedList.default([]),
  turnSeconds: z.int().min(PACE_SECONDS.least).max(PACE_SECONDS.most).optional(),
  isPublic: z.boolean().default(false),
  bots: z.array(strength).max(20).default([]),
  relaxed: z.boolean().default(false),
  help: z.enum(["me", "other"]).optional(),
  waitsForStart,
  salt,
});

/** The part of the `match` router that gathers the players before the start. */
export const lobbyProcedures = {
  create: signedIn
    .input(newMatch)
    .output(matchView)
    .mutation(({ ctx, input }) => openCasualMatch(ctx.site, ctx.caller, input)),
  preview: maybeSignedIn
    .input(byCode)
    .output(invitePreview)
    .query(({ ctx, input }) => previewInvitation(ctx, input.inviteCode)),
  previewPublic: maybeSignedIn
    .input(byId)
    .output(invitePreview)
    .query(({ ctx, input }) => previewPublicMatch(ctx, input.id)),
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
    .mutation(({ ctx, input }) => cancelAsHost(ctx.site, ctx.caller, input.id)),
  start: signedIn
    .input(byId)
    .output(matchView)
    .mutation(({ ctx, input }) => startEarly(ctx.site, ctx.caller, input.id)),
  addBot: signedIn
    .input(byId.extend({ strength }))
    .output(matchView)
    .mutation(({ ctx, input }) => addBot(ctx.site, ctx.caller, input.id, input.strength)),
  remove: signedIn
    .input(byId.extend({ key: z.int32() }))
    .output(matchView)
    .mutation(({ ctx, input }) => removePlayer(ctx.site, ctx.caller, input.id, input.key)),
  setHelp: signedIn
    .input(byId.extend({ key: z.int32(), hasOpenRecall: z.boolean().default(true) }))
    .output(matchView)
    .mutation(({ ctx, input }) => setHelp(ctx.site, ctx.caller, input)),
  renewLink: signedIn
    .input(byId)
    .output(matchView)
    .mutation(({ ctx, input }) => renewLink(ctx.site, ctx.caller, input.id)),
  rematch: signedIn
    .input(byId.extend({ salt, waitsForStart }))
    .output(matchView)
    .mutation(({ ctx, input }) => rematch(ctx.site, ctx.caller, input.id, input)),
  rematchOffer: signedIn
    .input(byId)
    .output(rematchOffer)
    .query(({ ctx, input }) => describeRematch(ctx.site, ctx.caller, input.id)),
  tables: maybeSignedIn.output(newestPublicMatches).query(({ ctx }) => listNewestPublicMatches(ctx.site, ctx.caller)),
  listPublic: maybeSignedIn
    .input(z.object({ status: z.enum(PUBLIC_STATUSES), ...page }))
    .output(matchPage)
    .query(({ ctx, input }) => listPublicMatches(ctx.site, ctx.caller, input)),
  daily: maybeSignedIn.output(dailyStatus).query(({ ctx }) => describeSoloDaily(ctx.site, ctx.caller)),
  playDaily: signedIn
    .input(z.object({ waitsForStart }).nullish())
    .output(matchView)
    .mutation(({ ctx, input }) => playSoloDaily(ctx.site, ctx.caller, input?.waitsForStart)),
};
