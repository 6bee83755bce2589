import { z } from "zod";
import { translateText } from "@/messages/translator";
import { matchView } from "@/server/matches/views/schemas";
import { discardDraft, saveDraft } from "@/server/rulesets/drafts";
import { setRulesetRole } from "@/server/rulesets/publish";
import { checkRules, openWorkbench, rulesCheck, workbench } from "@/server/rulesets/workbench";
import { adminRun, getAdminRun } from "@/server/workshop/lab/admin-run";
import { cancelRun } from "@/server/workshop/lab/change-run";
import { findEndingWarning } from "@/server/workshop/lab/check-ending";
import { startAdminRun } from "@/server/workshop/lab/start-run";
import { adminTask } from "@/server/workshop/lab/task";
import { tryDraft } from "@/server/workshop/try-draft";
import { byId, count, done, gameId, id, rulesetText } from "./fields";
import { endingInput, endingOutput } from "./lab";
import { adminOnly } from "./trpc";

/** Well within the column that holds it. */
const MOST_REVISIONS = 1_000_000_000;

/** The part of `admin` that the ruleset editor and the lab call. */
export const workbenchProcedures = {
  workbench: adminOnly
    .input(z.object({ game: gameId }))
    .output(workbench)
    .query(({ ctx, input }) => openWorkbench(ctx.site.db, ctx.t, input.game)),
  // The two checks change nothing, but rules are too long for an address.
  checkRules: adminOnly
    .input(z.object({ game: gameId, rules: z.unknown().optional(), against: z.unknown().optional() }))
    .output(rulesCheck)
    .mutation(({ ctx, input }) => checkRules(ctx.t, input)),
  checkEnding: adminOnly
    .input(endingInput)
    .output(endingOutput)
    .mutation(async ({ ctx, input }) => {
      const warning = await findEndingWarning(ctx.site, ctx.caller.id, input);
      return { warning: warning && translateText(ctx.t, warning) };
    }),
  saveDraft: adminOnly
    .input(
      rulesetText.extend({ id: id.optional(), baseId: id.optional(), revision: count.max(MOST_REVISIONS).optional() }),
    )
    .output(byId.extend({ revision: z.int() }))
    .mutation(({ ctx, input }) => saveDraft(ctx.site, ctx.caller, input)),
  discardDraft: adminOnly
    .input(byId)
    .output(done)
    .mutation(({ ctx, input }) => discardDraft(ctx.site, ctx.caller, input.id)),
  tryDraft: adminOnly
    .input(rulesetText.extend({ seats: z.int().min(1).max(20) }))
    .output(matchView)
    .mutation(({ ctx, input }) => tryDraft(ctx.site, ctx.caller, input)),
  setRulesetRole: adminOnly
    .input(byId.extend({ role: z.enum(["default", "offered", "retired"]) }))
    .output(done)
    .mutation(({ ctx, input }) => setRulesetRole(ctx.site, ctx.caller, input.id, input.role)),

  startLab: adminOnly
    .input(adminTask)
    .output(byId)
    .mutation(({ ctx, input }) => startAdminRun(ctx.site, ctx.caller, input)),
  labRun: adminOnly
    .input(byId)
    .output(adminRun)
    .query(({ ctx, input }) => getAdminRun(ctx.site.db, ctx.t, input.id)),
  cancelLab: adminOnly
    .input(byId)
    .output(done)
    .mutation(({ ctx, input }) => cancelRun(ctx.site.db, input.id)),
};
