import { asJson } from "@/server/platform/db/json";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { getRuleset } from "./list-rulesets";
import { requireGame } from "./require-game";
import type { RulesetSummary } from "./schemas";

/** Its name has a bracket, which a published one cannot, so the two never meet. */
export async function relaxedRuleset(site: Site, base: RulesetSummary): Promise<RulesetSummary> {
  const game = requireGame(base.game);
  if (!game.relax) throw new Refusal("BAD_REQUEST", `${game.title} has no clock to relax.`);
  const id = `${base.id}-relaxed`;
  const wording = { name: `${base.name} (relaxed)`, description: "Far more time, and no place on the leaderboards." };
  const data = {
    id,
    game: game.id,
    version: base.version,
    rules: asJson(game.relax(base.rules)),
    createdAt: site.now(),
  };
  await site.db.ruleset.createMany({ data: { ...data, ...wording, status: "unlisted" }, skipDuplicates: true });
  return getRuleset(site.db, id);
}
