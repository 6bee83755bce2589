import { z } from "zod";
import { translateText } from "@/messages/translator";
import { cancelOwnRun, deleteRun, shareRun } from "@/server/workshop/lab/change-run";
import { findEndingWarning } from "@/server/workshop/lab/check-ending";
import { listChoices } from "@/server/workshop/lab/choices";
import { describeRun } from "@/server/workshop/lab/describe-run";
import { listRuns } from "@/server/workshop/lab/list-runs";
import { labChoices, runSummary, runView } from "@/server/workshop/lab/schemas";
import { startRun } from "@/server/workshop/lab/start-run";
import { labRequest } from "@/server/workshop/lab/task";
import { requireWorkshop } from "@/server/workshop/variants/access";
import { byId, done, gameId, id } from "./fields";
import { maybeSignedIn, router, signedIn } from "./trpc";

export const endingInput = z.object({ game: gameId, rules: z.unknown().optional() });
export const endingOutput = z.object({ warning: z.string().nullable() });

export const labRouter = router({
  choices: signedIn
    .input(z.object({ game: gameId, variantId: id.optional() }))
    .output(labChoices)
    .query(({ ctx, input }) => listChoices(ctx.site.db, ctx.t, ctx.caller, input)),
  // It changes nothing, but rules are too long for an address.
  checkEnding: signedIn
    .input(endingInput)
    .output(endingOutput)
    .mutation(async ({ ctx: { site, caller, t }, input }) => {
      await requireWorkshop(site.db, caller);
      const warning = await findEndingWarning(site, caller.id, input);
      return { warning: warning && translateText(t, warning) };
    }),
  start: signedIn
    .input(labRequest)
    .output(byId)
    .mutation(({ ctx, input }) => startRun(ctx.site, ctx.caller, input)),
  get: maybeSignedIn
    .input(byId)
    .output(runView)
    .query(({ ctx, input }) => describeRun(ctx.site.db, ctx.t, ctx.caller, input.id)),
  list: signedIn
    .input(z.object({ game: gameId.optional(), variantId: id.optional() }).prefault({}))
    .output(z.array(runSummary))
    .query(({ ctx, input }) => listRuns(ctx.site.db, ctx.t, ctx.caller, input)),
  share: signedIn
    .input(byId.extend({ isShared: z.boolean() }))
    .output(done)
    .mutation(({ ctx, input }) => shareRun(ctx.site, ctx.caller, input.id, input.isShared)),
  cancel: signedIn
    .input(byId)
    .output(done)
    .mutation(({ ctx, input }) => cancelOwnRun(ctx.site.db, ctx.caller, input.id)),
  delete: signedIn
    .input(byId)
    .output(done)
    .mutation(({ ctx, input }) => deleteRun(ctx.site.db, ctx.caller, input.id)),
});
