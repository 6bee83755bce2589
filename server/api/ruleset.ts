import { z } from "zod";
import { presentWithCredit } from "@/server/rulesets/credit";
import { listRulesets, listVersions, readRuleset } from "@/server/rulesets/list-rulesets";
import { publishRuleset } from "@/server/rulesets/publish";
import { requireGame } from "@/server/rulesets/require-game";
import { rulesetView } from "@/server/rulesets/schemas";
import { count, gameId, id, rulesetText } from "./fields";
import { adminOnly, anybody, maybeSignedIn, router } from "./trpc";

export const rulesetRouter = router({
  list: anybody
    .input(z.object({ game: gameId }))
    .output(z.array(rulesetView))
    .query(async ({ ctx: { site, t }, input }) =>
      Promise.all(
        (await listRulesets(site.db, requireGame(input.game))).map((one) => presentWithCredit(site.db, t, one)),
      ),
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
    .query(async ({ ctx: { site, caller, t }, input }) =>
      presentWithCredit(site.db, t, await readRuleset(site.db, caller, input.id)),
    ),
});
