import type { Game } from "@/games/engine/game";
import { describeIssues } from "@/games/input/issues";
import { RULESET_KIND, readRulesetFile } from "@/games/rulesets/ruleset-file";
import { readText } from "./read-file";

/** Classic, changed by the settings in the file if there is one. */
export async function loadRules(game: Game, path: string | undefined): Promise<unknown> {
  const file = path === undefined ? { rules: {} } : readRulesetFile(await readText(path, RULESET_KIND));
  if (file.game !== undefined && file.game !== game.id) {
    throw new Error(`${path} is a ruleset for ${JSON.stringify(file.game.slice(0, 40))}, not for ${game.id}.`);
  }
  const parsed = game.rulesSchema.safeParse(file.rules);
  if (!parsed.success) throw new Error(`${path}: ${describeIssues(parsed.error)}`);
  return parsed.data;
}
