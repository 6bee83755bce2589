import type { Game } from "@/games/engine/game";
import { readRules } from "@/games/engine/stored";
import { compareRules } from "@/games/rulesets/settings";
import { type Translator, translateText } from "@/messages/translator";
import { requireGame } from "./require-game";
import type { RulesetSummary, RulesetView } from "./schemas";

export const RELAXED_SUFFIX = "-relaxed";

export const shippedId = (game: Game, name: string): string => `${game.id}-${name.toLowerCase()}-1`;

export const listDifferences = (
  t: Translator,
  game: Game,
  before: unknown,
  after: unknown,
): RulesetView["differences"] =>
  compareRules(game, before, after).map(({ label, from, to }) => ({
    label: t(label),
    from: translateText(t, from),
    to: translateText(t, to),
  }));

/** Only the descriptions that come with the site are translated. An admin's own are shown as written. */
function describe(t: Translator, game: Game, { id, description }: RulesetSummary): string {
  if (id.endsWith(RELAXED_SUFFIX)) return t("rulesets:description.relaxed");
  const shipped = game.rulesets.find(({ name }) => shippedId(game, name) === id);
  return shipped ? t(shipped.description) : description;
}

export function presentRuleset(t: Translator, ruleset: RulesetSummary): RulesetView {
  const game = requireGame(ruleset.game);
  return {
    ...ruleset,
    description: describe(t, game, ruleset),
    rules: readRules(game, ruleset.rules),
    differences: listDifferences(t, game, game.rulesets[0]?.rules, ruleset.rules),
  };
}
