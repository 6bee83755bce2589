import { z } from "zod";
import { addClubChannel, removeClubChannel, testClubChannel } from "@/server/clubs/channel";
import { clubList, clubView, describeClub, listClubs } from "@/server/clubs/describe-club";
import { clubPreview, joinClub, previewClub } from "@/server/clubs/join-club";
import { createClub, renameClub, renewClubLink } from "@/server/clubs/manage-club";
import { changeMember, leaveClub, removeMember } from "@/server/clubs/members";
import { openClubTable } from "@/server/clubs/tables";
import { PACE_SECONDS } from "@/server/matches/store/deadlines";
import { addedWebhook, webhookInput } from "@/server/notifications/channels/webhook/new-webhook";
import { lastResult } from "@/server/notifications/endpoints/view";
import { byId, done, gameId, id, text, token } from "./fields";
import { maybeSignedIn, member, router, signedIn } from "./trpc";

const byCode = z.object({ inviteCode: token });
const named = { name: text(300) };

export const clubRouter = router({
  create: member
    .input(z.object(named))
    .output(byId.extend({ inviteCode: z.string() }))
    .mutation(({ ctx, input }) => createClub(ctx.site, ctx.caller, input.name)),
  preview: maybeSignedIn
    .input(byCode)
    .output(clubPreview)
    .query(({ ctx, input }) => previewClub(ctx.site, ctx.t, ctx.caller, input.inviteCode)),
  join: signedIn
    .input(byCode)
    .output(byId)
    .mutation(({ ctx, input }) => joinClub(ctx.site, ctx.caller, input.inviteCode)),
  list: signedIn.output(clubList).query(({ ctx }) => listClubs(ctx.site.db, ctx.caller)),
  get: signedIn
    .input(byId)
    .output(clubView)
    .query(({ ctx, input }) => describeClub(ctx.site.db, ctx.t, ctx.caller, input.id)),
  rename: signedIn
    .input(byId.extend(named))
    .output(done)
    .mutation(({ ctx, input }) => renameClub(ctx.site, ctx.caller, input.id, input.name)),
  renewLink: signedIn
    .input(byId)
    .output(byCode)
    .mutation(({ ctx, input }) => renewClubLink(ctx.site, ctx.caller, input.id)),
  setMember: signedIn
    .input(byId.extend({ userId: id, isOrganiser: z.boolean().optional(), isHelped: z.boolean().optional() }))
    .output(done)
    .mutation(({ ctx, input }) => changeMember(ctx.site, ctx.caller, input)),
  remove: signedIn
    .input(byId.extend({ userId: id }))
    .output(done)
    .mutation(({ ctx, input }) => removeMember(ctx.site, ctx.caller, input.id, input.userId)),
  leave: signedIn
    .input(byId)
    .output(done)
    .mutation(({ ctx, input }) => leaveClub(ctx.site, ctx.caller, input.id)),
  addChannel: signedIn
    .input(webhookInput.extend({ id }))
    .output(addedWebhook)
    .mutation(({ ctx, input }) => addClubChannel(ctx.site, ctx.caller, input.id, input)),
  testChannel: signedIn
    .input(byId)
    .output(lastResult)
    .mutation(({ ctx, input }) => testClubChannel(ctx.site, ctx.caller, input.id)),
  removeChannel: signedIn
    .input(byId)
    .output(done)
    .mutation(({ ctx, input }) => removeClubChannel(ctx.site, ctx.caller, input.id)),
  openTable: signedIn
    .input(
      byId.extend({
        game: gameId,
        seats: z.int().min(2).default(2),
        rulesetId: id.optional(),
        turnSeconds: z.int().min(PACE_SECONDS.least).max(PACE_SECONDS.most).optional(),
        salt: text(256).default(""),
      }),
    )
    .output(byId)
    .mutation(({ ctx, input }) => openClubTable(ctx.site, ctx.caller, input)),
});
