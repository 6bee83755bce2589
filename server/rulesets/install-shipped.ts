import { games } from "@/games";
import { english } from "@/messages/languages";
import type { Db } from "@/server/platform/db/database";
import { asJson } from "@/server/platform/db/json";
import { shippedId } from "./present-ruleset";

/** Adds version 1 of each ruleset that comes with a game. A row that is there already is never touched. */
export async function installShippedRulesets(db: Db, now: Date): Promise<void> {
  const data = games.flatMap((game) =>
    game.rulesets.map(({ name, description, rules }, index) => ({
      id: shippedId(game, name),
      game: game.id,
      name,
      version: 1,
      // Readers get it from the catalogue. This copy is what a later version starts from.
      description: english(description),
      rules: asJson(rules),
      isDefault: index === 0,
      createdAt: now,
    })),
  );
  await db.ruleset.createMany({ data, skipDuplicates: true });
}
