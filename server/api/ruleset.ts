import { z } from "zod";
import { getRuleset, listRulesets } from "../rulesets/list-rulesets";
import { requireGame } from "../rulesets/require-game";
import { rulesetSummary } from "../rulesets/schemas";
import { id, text } from "./fields";
import { anybody, router } from "./trpc";

export const rulesetRouter = router({
  list: anybody
    .input(z.object({ game: text(40) }))
    .output(z.array(rulesetSummary))
    .query(({ ctx, input }) => listRulesets(ctx.site.db, requireGame(input.game))),
  get: anybody
    .input(z.object({ id }))
    .output(rulesetSummary)
    .query(({ ctx, input }) => getRuleset(ctx.site.db, input.id)),
});
