import type { Game } from "@/games/engine/game";
import { readRules } from "@/games/engine/stored";
import { message } from "@/messages/message";
import { asJson } from "@/server/platform/db/json";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { getRuleset, requireRuleset } from "./list-rulesets";
import { requireGame } from "./require-game";
import type { RulesetSummary } from "./schemas";

export const practiceId = (baseId: string, level: number): string => `${baseId}-practice-${level}`;

export function requireLevels({ levels, title }: Game): NonNullable<Game["levels"]> {
  if (!levels) throw new Refusal("BAD_REQUEST", message("play:practice.noLevels", { game: title }));
  return levels;
}

/** The same rules from a later level. They are an unlisted ruleset, so a record of the run carries them like any other. */
export async function practiceRuleset(site: Site, base: RulesetSummary, level: number): Promise<RulesetSummary> {
  const game = requireGame(base.game);
  const id = practiceId(base.id, level);
  const data = {
    id,
    game: game.id,
    name: `${base.name} (practice ${level})`,
    description: "",
    version: base.version,
    scope: (await requireRuleset(site.db, base.id)).scope,
    rules: asJson(requireLevels(game).startingAt(readRules(game, base.rules), level)),
    createdAt: site.now(),
  };
  await site.db.ruleset.createMany({ data: { ...data, status: "unlisted" }, skipDuplicates: true });
  return getRuleset(site.db, id);
}
