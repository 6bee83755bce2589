import { z } from "zod";
import { getPushKeys } from "@/server/notifications/channels/push/push-keys";
import { addPush, pushInput } from "@/server/notifications/channels/push/subscriptions";
import { addedWebhook, webhookInput } from "@/server/notifications/channels/webhook/new-webhook";
import { lastResult } from "@/server/notifications/endpoints/view";
import {
  describeMatchChannel,
  matchChannel,
  removeMatchChannel,
  setMatchChannel,
  testMatchChannel,
} from "@/server/notifications/match-channels";
import { addWebhook, listChannels, ownChannel, removeChannel, testChannel } from "@/server/notifications/own-channels";
import { byId, done, id } from "./fields";
import { anybody, router, signedIn } from "./trpc";

const ofMatch = z.object({ matchId: id });

export const notifyRouter = router({
  pushKey: anybody.output(z.object({ publicKey: z.string() })).query(async ({ ctx }) => {
    const { publicKey } = await getPushKeys(ctx.site.db);
    return { publicKey };
  }),
  addPush: signedIn
    .input(pushInput)
    .output(byId)
    .mutation(({ ctx, input }) => addPush(ctx.site, ctx.caller, input)),
  addWebhook: signedIn
    .input(webhookInput)
    .output(addedWebhook)
    .mutation(({ ctx, input }) => addWebhook(ctx.site, ctx.caller, input)),
  list: signedIn
    .input(z.object({ withGone: z.boolean().default(false) }).prefault({}))
    .output(z.array(ownChannel))
    .query(async ({ ctx, input }) =>
      (await listChannels(ctx.site, ctx.caller)).filter(({ isGone }) => input.withGone || !isGone),
    ),
  test: signedIn
    .input(byId)
    .output(lastResult)
    .mutation(({ ctx, input }) => testChannel(ctx.site, ctx.caller, input.id)),
  remove: signedIn
    .input(byId)
    .output(done)
    .mutation(({ ctx, input }) => removeChannel(ctx.site, ctx.caller, input.id)),

  matchChannel: signedIn
    .input(ofMatch)
    .output(matchChannel)
    .query(({ ctx, input }) => describeMatchChannel(ctx.site, ctx.caller, input.matchId)),
  setMatchChannel: signedIn
    .input(webhookInput.extend(ofMatch.shape))
    .output(addedWebhook)
    .mutation(({ ctx, input }) => setMatchChannel(ctx.site, ctx.caller, input.matchId, input)),
  testMatchChannel: signedIn
    .input(ofMatch)
    .output(lastResult)
    .mutation(({ ctx, input }) => testMatchChannel(ctx.site, ctx.caller, input.matchId)),
  removeMatchChannel: signedIn
    .input(ofMatch)
    .output(done)
    .mutation(({ ctx, input }) => removeMatchChannel(ctx.site, ctx.caller, input.matchId)),
});
