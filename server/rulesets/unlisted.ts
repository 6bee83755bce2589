import { readRules } from "@/games/engine/stored";
import { message } from "@/messages/message";
import { asJson } from "@/server/platform/db/json";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { getRuleset, requireRuleset } from "./list-rulesets";
import { RELAXED_SUFFIX } from "./present-ruleset";
import { requireGame } from "./require-game";
import type { RulesetSummary } from "./schemas";

/** `parseRulesetName` refuses this ending, so the name never clashes with a published one. */
export const relaxedName = (name: string): string => `${name} (relaxed)`;

export async function relaxedRuleset(site: Site, base: RulesetSummary): Promise<RulesetSummary> {
  const game = requireGame(base.game);
  if (!game.relax) throw new Refusal("BAD_REQUEST", message("rulesets:error.noClock", { game: game.title }));
  const id = base.id + RELAXED_SUFFIX;
  const data = {
    id,
    game: game.id,
    name: relaxedName(base.name),
    description: "",
    version: base.version,
    scope: (await requireRuleset(site.db, base.id)).scope,
    rules: asJson(game.relax(readRules(game, base.rules))),
    createdAt: site.now(),
  };
  await site.db.ruleset.createMany({ data: { ...data, status: "unlisted" }, skipDuplicates: true });
  return getRuleset(site.db, id);
}
