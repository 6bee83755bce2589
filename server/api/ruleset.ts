import { z } from "zod";
import { getRuleset, listRulesets, listVersions } from "@/server/rulesets/list-rulesets";
import { publishRuleset } from "@/server/rulesets/publish";
import { requireGame } from "@/server/rulesets/require-game";
import { rulesetSummary } from "@/server/rulesets/schemas";
import { gameId, id, rulesetText } from "./fields";
import { adminOnly, anybody, router } from "./trpc";

export const rulesetRouter = router({
  list: anybody
    .input(z.object({ game: gameId }))
    .output(z.array(rulesetSummary))
    .query(({ ctx, input }) => listRulesets(ctx.site.db, requireGame(input.game))),
  versions: anybody
    .output(z.array(rulesetSummary.pick({ id: true, game: true, name: true, version: true })))
    .query(({ ctx }) => listVersions(ctx.site.db)),
  publish: adminOnly
    .input(rulesetText.extend({ draftId: id.optional() }))
    .output(z.object({ id: z.string(), version: z.int() }))
    .mutation(({ ctx, input }) => publishRuleset(ctx.site, ctx.caller, input)),
  get: anybody
    .input(z.object({ id }))
    .output(rulesetSummary)
    .query(({ ctx, input }) => getRuleset(ctx.site.db, input.id)),
});
