import type { Game } from "@/games/game";
import type { Db } from "../db/database";
import type { Ruleset } from "../db/generated/client";
import { Refusal } from "../errors";
import { requireGame } from "./require-game";
import type { RulesetSummary } from "./schemas";

function summarise({ id, game, name, version, description, rules, isDefault }: Ruleset): RulesetSummary {
  return { id, game, name, version, description, rules, isDefault, seats: requireGame(game).seatRange(rules) };
}

/** The newest version under each name, the default first. */
export async function listRulesets(db: Db, game: Game): Promise<RulesetSummary[]> {
  const rows = await db.ruleset.findMany({
    where: { game: game.id },
    distinct: "name",
    orderBy: [{ name: "asc" }, { version: "desc" }],
  });
  return rows.map(summarise).sort((a, b) => Number(b.isDefault) - Number(a.isDefault));
}

/** Any version, for a match that was made under it. */
export async function getRuleset(db: Db, id: string): Promise<RulesetSummary> {
  const row = await db.ruleset.findUnique({ where: { id } });
  if (!row) throw new Refusal("NOT_FOUND", "There is no such ruleset.");
  return summarise(row);
}

export async function chooseRuleset(db: Db, game: Game, id: string | undefined): Promise<RulesetSummary> {
  const offered = await listRulesets(db, game);
  const chosen = id === undefined ? offered[0] : offered.find((ruleset) => ruleset.id === id);
  if (!chosen) throw new Refusal("BAD_REQUEST", `rulesetId is not one of the ${game.title} rulesets on offer.`);
  return chosen;
}
