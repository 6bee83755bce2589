import { z } from "zod";
import { listRulesets, listVersions, requireReadableRuleset, summariseRuleset } from "@/server/rulesets/list-rulesets";
import { presentRuleset } from "@/server/rulesets/present-ruleset";
import { publishRuleset } from "@/server/rulesets/publish";
import { requireGame } from "@/server/rulesets/require-game";
import { rulesetView } from "@/server/rulesets/schemas";
import { count, gameId, id, rulesetText } from "./fields";
import { adminOnly, anybody, maybeSignedIn, router } from "./trpc";

export const rulesetRouter = router({
  list: anybody
    .input(z.object({ game: gameId }))
    .output(z.array(rulesetView))
    .query(async ({ ctx, input }) =>
      (await listRulesets(ctx.site.db, requireGame(input.game))).map((ruleset) => presentRuleset(ctx.t, ruleset)),
    ),
  versions: anybody
    .output(z.array(rulesetView.pick({ id: true, game: true, name: true, version: true })))
    .query(({ ctx }) => listVersions(ctx.site.db)),
  publish: adminOnly
    .input(
      rulesetText.extend({
        draftId: id.optional(),
        draftRevision: count.optional(),
        afterVersion: count.optional(),
        offerAgain: z.boolean().optional(),
      }),
    )
    .output(z.object({ id: z.string(), version: z.int() }))
    .mutation(({ ctx, input }) => publishRuleset(ctx.site, ctx.caller, input)),
  get: maybeSignedIn
    .input(z.object({ id }))
    .output(rulesetView)
    .query(async ({ ctx, input }) =>
      presentRuleset(ctx.t, summariseRuleset(await requireReadableRuleset(ctx.site.db, ctx.caller, input.id))),
    ),
});
