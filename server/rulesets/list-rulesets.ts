import type { Game } from "@/games/engine/game";
import { readRules } from "@/games/engine/stored";
import { message } from "@/messages/message";
import type { Db } from "@/server/platform/db/database";
import type { Ruleset } from "@/server/platform/db/generated/client";
import { Refusal } from "@/server/platform/errors";
import {
  mayChooseVersion,
  mayLearnVariantId,
  mayReadRuleset,
  type Reader,
  requirePlayable,
  SITE_SCOPE,
} from "./access";
import { requireGame } from "./require-game";
import type { RulesetSummary } from "./schemas";

export function summariseRuleset(row: Ruleset): RulesetSummary {
  const { id, name, version, description, rules, isDefault, variantId, designerId } = row;
  const game = requireGame(row.game);
  const seats = game.seatRange(readRules(game, rules));
  return {
    id,
    game: game.id,
    name,
    version,
    description,
    rules,
    isDefault,
    seats,
    variantId,
    designerId,
    isVariant: row.scope !== SITE_SCOPE,
  };
}

async function offeredRows(db: Db, game: Game): Promise<Ruleset[]> {
  const newest = await db.ruleset.findMany({
    where: { game: game.id, status: "published" },
    orderBy: { version: "desc" },
    distinct: "name",
  });
  return newest.sort((a, b) => Number(b.isDefault) - Number(a.isDefault) || a.name.localeCompare(b.name, "en"));
}

/** The newest version under each name, the default first. */
export const listRulesets = async (db: Db, game: Game): Promise<RulesetSummary[]> =>
  (await offeredRows(db, game)).map(summariseRuleset);

export async function requireRuleset(db: Db, id: string): Promise<Ruleset> {
  const row = await db.ruleset.findUnique({ where: { id } });
  if (!row) throw new Refusal("NOT_FOUND", message("rulesets:error.notFound"));
  return row;
}

/** A version that the reader may not see is refused just like one that does not exist. */
export async function requireReadableRuleset(db: Db, reader: Reader | null, id: string): Promise<Ruleset> {
  const row = await requireRuleset(db, id);
  if (!(await mayReadRuleset(db, reader, row))) throw new Refusal("NOT_FOUND", message("rulesets:error.notFound"));
  return row;
}

export async function readRuleset(db: Db, reader: Reader | null, id: string): Promise<RulesetSummary> {
  const row = await requireReadableRuleset(db, reader, id);
  return summariseRuleset((await mayLearnVariantId(db, reader, row)) ? row : { ...row, variantId: null });
}

/** Any version, for a match that was made under it. */
export const getRuleset = async (db: Db, id: string): Promise<RulesetSummary> =>
  summariseRuleset(await requireRuleset(db, id));

async function findPlayableVersion(db: Db, game: Game, id: string, player?: Reader): Promise<Ruleset | null> {
  const row = player ? await db.ruleset.findFirst({ where: { id, game: game.id, variantId: { not: null } } }) : null;
  if (!row || !player || !(await mayChooseVersion(db, player, row))) return null;
  await requirePlayable(db, player, row);
  return row;
}

/** One that is on offer. With a `player`, it may also be a version of a variant that is theirs, or is shared. */
export async function chooseRuleset(
  db: Db,
  game: Game,
  id: string | undefined,
  player?: Reader,
): Promise<RulesetSummary> {
  const offered = await offeredRows(db, game);
  const chosen =
    id === undefined
      ? offered[0]
      : (offered.find((ruleset) => ruleset.id === id) ?? (await findPlayableVersion(db, game, id, player)));
  if (!chosen)
    throw new Refusal(
      "BAD_REQUEST",
      message("rulesets:error.notOnOffer", { game: game.title }),
      `rulesetId is not one of the ${game.title} rulesets on offer.`,
    );
  return summariseRuleset(chosen);
}

/** For playing again: the newest version under the same name, or the default if that name has been retired. */
export async function chooseSuccessor(db: Db, game: Game, id: string, player: Reader): Promise<RulesetSummary> {
  const played = await requireRuleset(db, id);
  await requirePlayable(db, player, played);
  if (played.status === "unlisted") return summariseRuleset(played);
  return chooseRuleset(db, game, (await offeredRows(db, game)).find(({ name }) => name === played.name)?.id);
}

/** Every version that was ever on offer, for filters and leaderboards. */
export const listVersions = (db: Db): Promise<Pick<Ruleset, "id" | "game" | "name" | "version">[]> =>
  db.ruleset.findMany({
    where: { status: { in: ["published", "retired"] } },
    select: { id: true, game: true, name: true, version: true },
    orderBy: [{ isDefault: "desc" }, { name: "asc" }, { version: "desc" }],
  });
