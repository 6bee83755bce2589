import { z } from "zod";
import { matchView } from "@/server/matches/views/schemas";
import { discardDraft, saveDraft } from "@/server/rulesets/drafts";
import { setRulesetRole } from "@/server/rulesets/publish";
import { checkRules, openWorkbench, rulesCheck, workbench } from "@/server/rulesets/workbench";
import { findEndingWarning } from "@/server/workshop/check-ending";
import { cancelLabRun, getLabRun, labRun, startLabRun } from "@/server/workshop/lab/runs";
import { labTask } from "@/server/workshop/lab/task";
import { tryDraft } from "@/server/workshop/try-draft";
import { byId, count, done, gameId, id, rulesetText } from "./fields";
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
    .input(z.object({ game: gameId, rules: z.unknown().optional() }))
    .output(z.object({ warning: z.string().nullable() }))
    .mutation(async ({ ctx, input }) => {
      const warning = await findEndingWarning(input);
      return { warning: warning && ctx.t(warning) };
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
    .input(labTask)
    .output(byId)
    .mutation(({ ctx, input }) => startLabRun(ctx.site, input)),
  labRun: adminOnly
    .input(byId)
    .output(labRun)
    .query(({ ctx, input }) => getLabRun(ctx.site.db, ctx.t, input.id)),
  cancelLab: adminOnly
    .input(byId)
    .output(done)
    .mutation(({ ctx, input }) => cancelLabRun(ctx.site.db, input.id)),
};
