import { z } from "zod";
import { isWorkshopOpen } from "@/server/rulesets/access";
import { checkRules, rulesCheck } from "@/server/rulesets/workbench";
import { findWorkshopObstacle, OBSTACLES } from "@/server/workshop/variants/access";
import { deleteVariant } from "@/server/workshop/variants/delete-variant";
import { describeVariant } from "@/server/workshop/variants/describe-variant";
import { listListedVariants, listOwnVariants } from "@/server/workshop/variants/list-variants";
import { QUOTAS } from "@/server/workshop/variants/quotas";
import { reportVariant } from "@/server/workshop/variants/report-variant";
import { saveVersion } from "@/server/workshop/variants/save-version";
import { variantPage, variantSummary, variantView, visibility } from "@/server/workshop/variants/schemas";
import { updateVariant } from "@/server/workshop/variants/update-variant";
import { byId, count, done, gameId, id, page, text, words } from "./fields";
import { maybeSignedIn, member, router, signedIn } from "./trpc";

const name = text(200);
const pitch = text(300).trim().optional();
const rules = z.unknown().optional();

const standing = z.object({
  isOpen: z.boolean(),
  /** What keeps the caller from making variants, if anything. */
  obstacle: z.enum(OBSTACLES).nullable(),
  quotas: z.object({ variants: z.int(), versions: z.int() }),
});

export const variantRouter = router({
  standing: maybeSignedIn.output(standing).query(async ({ ctx: { site, caller } }) => ({
    isOpen: await isWorkshopOpen(site.db),
    obstacle: await findWorkshopObstacle(site.db, caller),
    quotas: QUOTAS,
  })),
  // It changes nothing, but rules are too long for an address.
  checkRules: member
    .input(z.object({ game: gameId, rules, against: rules }))
    .output(rulesCheck)
    .mutation(({ ctx, input }) => checkRules(ctx.t, input)),
  save: signedIn
    .input(
      z.object({
        game: gameId,
        name,
        rules,
        pitch,
        notes: text(300).trim().optional(),
        id: id.optional(),
        afterVersion: count.optional(),
      }),
    )
    .output(z.object({ rulesetId: z.string(), variantId: z.string(), version: z.int() }))
    .mutation(({ ctx, input }) => saveVersion(ctx.site, ctx.caller, input)),
  update: signedIn
    .input(byId.extend({ name: name.optional(), pitch, visibility: visibility.optional() }))
    .output(done)
    .mutation(({ ctx, input }) => updateVariant(ctx.site, ctx.caller, input)),
  delete: signedIn
    .input(byId)
    .output(done)
    .mutation(({ ctx, input }) => deleteVariant(ctx.site, ctx.caller, input.id)),
  get: maybeSignedIn
    .input(byId.extend({ version: count.optional() }))
    .output(variantView)
    .query(({ ctx, input }) => describeVariant(ctx.site.db, ctx.t, ctx.caller, input)),
  mine: signedIn.output(z.array(variantSummary)).query(({ ctx }) => listOwnVariants(ctx.site.db, ctx.caller)),
  listed: maybeSignedIn
    .input(z.object({ game: gameId.optional(), ...page }).prefault({}))
    .output(variantPage)
    .query(({ ctx, input }) => listListedVariants(ctx.site.db, ctx.caller, input)),
  report: signedIn
    .input(byId.extend({ reason: words(1000) }))
    .output(done)
    .mutation(({ ctx, input }) => reportVariant(ctx.site, ctx.caller, input.id, input.reason)),
});
