import { games } from "@/games";
import type { Game } from "@/games/engine/game";
import { isSameName } from "@/games/rulesets/same-name";
import { english } from "@/messages/languages";
import type { Db } from "@/server/platform/db/database";
import { asJson } from "@/server/platform/db/json";
import { SITE_SCOPE } from "./access";
import { shippedId } from "./present-ruleset";

/** An admin may have used the name before a release did. Theirs stays as it is, and ours takes the next free one. */
function freeName(name: string, taken: readonly string[]): string {
  for (let attempt = 0; ; attempt++) {
    const candidate = attempt === 0 ? name : `${name} (Afterimage${attempt > 1 ? ` ${attempt}` : ""})`;
    if (!taken.some((other) => isSameName(other, candidate))) return candidate;
  }
}

async function installFor(db: Db, game: Game, now: Date): Promise<void> {
  const ids = game.rulesets.map(({ name }) => shippedId(game, name));
  if ((await db.ruleset.count({ where: { id: { in: ids } } })) === ids.length) return;
  const names = { where: { game: game.id }, select: { name: true } };
  const published = await db.ruleset.findMany({ ...names, where: { game: game.id, scope: SITE_SCOPE } });
  const taken = [...published, ...(await db.rulesetDraft.findMany(names))].map(({ name }) => name);
  const data = game.rulesets.map(({ name, description, rules }, index) => ({
    id: shippedId(game, name),
    game: game.id,
    name: freeName(name, taken),
    version: 1,
    // Readers get it from the catalogue. This copy is what a later version starts from.
    description: english(description),
    rules: asJson(rules),
    isDefault: index === 0,
    createdAt: now,
  }));
  await db.ruleset.createMany({ data, skipDuplicates: true });
}

/** Adds version 1 of each ruleset that comes with a game. A row that is there already is never touched. */
export async function installShippedRulesets(db: Db, now: Date): Promise<void> {
  for (const game of games) await installFor(db, game, now);
}
