import type { Game } from "@/games/engine/game";
import { compareRules } from "@/games/rulesets/settings";
import type { Db } from "@/server/platform/db/database";
import type { Ruleset } from "@/server/platform/db/generated/client";
import { Refusal } from "@/server/platform/errors";
import { requireGame } from "./require-game";
import type { RulesetSummary } from "./schemas";

export function summariseRuleset({
  id,
  game: gameId,
  name,
  version,
  description,
  rules,
  isDefault,
}: Ruleset): RulesetSummary {
  const game = requireGame(gameId);
  const differences = compareRules(game, game.rulesets[0]?.rules, rules);
  return { id, game: gameId, name, version, description, rules, isDefault, seats: game.seatRange(rules), differences };
}

const offeredRows = (db: Db, game: Game): Promise<Ruleset[]> =>
  db.$queryRaw<Ruleset[]>`
    SELECT * FROM (
      SELECT DISTINCT ON (name) id, game, name, version, description, rules, "isDefault" FROM "Ruleset"
      WHERE game = ${game.id} AND status = 'published' ORDER BY name, version DESC
    ) newest ORDER BY "isDefault" DESC, lower(name)`;

/** The newest version under each name, the default first. */
export const listRulesets = async (db: Db, game: Game): Promise<RulesetSummary[]> =>
  (await offeredRows(db, game)).map(summariseRuleset);

export async function requireRuleset(db: Db, id: string): Promise<Ruleset> {
  const row = await db.ruleset.findUnique({ where: { id } });
  if (!row) throw new Refusal("NOT_FOUND", "There is no such ruleset.");
  return row;
}

/** Any version, for a match that was made under it. */
export const getRuleset = async (db: Db, id: string): Promise<RulesetSummary> =>
  summariseRuleset(await requireRuleset(db, id));

export async function chooseRuleset(db: Db, game: Game, id: string | undefined): Promise<RulesetSummary> {
  const offered = await offeredRows(db, game);
  const chosen = id === undefined ? offered[0] : offered.find((ruleset) => ruleset.id === id);
  if (!chosen) throw new Refusal("BAD_REQUEST", `rulesetId is not one of the ${game.title} rulesets on offer.`);
  return summariseRuleset(chosen);
}

/** For playing again: the newest version under the same name, or the default if that name has been retired. */
export async function chooseSuccessor(db: Db, game: Game, id: string): Promise<RulesetSummary> {
  const played = await requireRuleset(db, id);
  if (played.status === "unlisted") return summariseRuleset(played);
  return chooseRuleset(db, game, (await offeredRows(db, game)).find(({ name }) => name === played.name)?.id);
}

/** Every version that was ever on offer, for filters and leaderboards. */
export const listVersions = (db: Db): Promise<Pick<Ruleset, "id" | "game" | "name" | "version">[]> =>
  db.ruleset.findMany({
    where: { status: { not: "unlisted" } },
    select: { id: true, game: true, name: true, version: true },
    orderBy: [{ isDefault: "desc" }, { name: "asc" }, { version: "desc" }],
  });
