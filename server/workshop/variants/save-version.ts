import { isDeepStrictEqual } from "node:util";
import type { Game } from "@/games/engine/game";
import { readRules } from "@/games/engine/stored";
import { isSameName } from "@/games/rulesets/same-name";
import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import type { Db } from "@/server/platform/db/database";
import type { Ruleset, Variant } from "@/server/platform/db/generated/client";
import { asJson } from "@/server/platform/db/json";
import { Refusal } from "@/server/platform/errors";
import { withinLimits } from "@/server/platform/limits";
import type { Site } from "@/server/platform/site";
import { newId } from "@/server/platform/tokens";
import { parseRules } from "@/server/rulesets/parse";
import { requireGame } from "@/server/rulesets/require-game";
import { noSuchVariant, requireNotTakenDown, requireWorkshop } from "./access";
import { changeVariants } from "./change-variants";
import { nameTaken, parseVariantName } from "./names";
import { QUOTAS } from "./quotas";

export interface VersionText {
  readonly game: string;
  readonly name: string;
  readonly rules?: unknown;
  readonly notes?: string;
  /** Left out, the pitch stays as it is. */
  readonly pitch?: string;
  /** The variant to add to, whatever its name is now. Left out, it is the caller's variant of this name, or a new one. */
  readonly id?: string;
  /** The newest version that the caller knows of, or 0 for a new variant. Left out, it is not checked. */
  readonly afterVersion?: number;
}

export interface SavedVersion {
  readonly rulesetId: string;
  readonly variantId: string;
  readonly version: number;
}

async function findOrAddVariant(site: Site, tx: Db, owner: Caller, text: VersionText): Promise<Variant> {
  const { id, game, name } = text;
  const own = await tx.variant.findMany({ where: { ownerId: owner.id } });
  const found = own.find((one) => one.game === game && (id === undefined ? isSameName(one.name, name) : one.id === id));
  if (found) return found;
  if (id !== undefined) throw noSuchVariant();
  if (own.length >= QUOTAS.variants) {
    throw new Refusal("BAD_REQUEST", message("variants:error.tooManyVariants", { most: QUOTAS.variants }));
  }
  await tx.user.update({ where: { id: owner.id }, data: { isDesigner: true } });
  const now = site.now();
  return tx.variant.create({ data: { id: newId(), game, name, ownerId: owner.id, createdAt: now, updatedAt: now } });
}

/** A request that is sent again, or a save that changes nothing, makes no version. */
const isRepeat = (game: Game, newest: Ruleset, { rules, notes }: VersionText): boolean =>
  isDeepStrictEqual(asJson(readRules(game, newest.rules)), asJson(rules)) && (!notes || notes === newest.description);

async function addVersion(site: Site, tx: Db, variant: Variant, text: VersionText): Promise<Ruleset> {
  const newest = await tx.ruleset.findFirst({ where: { variantId: variant.id }, orderBy: { version: "desc" } });
  if (newest && isRepeat(requireGame(variant.game), newest, text)) return newest;
  const version = newest?.version ?? 0;
  if (newest && text.afterVersion === 0) throw nameTaken(variant.name);
  if (newest && text.afterVersion !== undefined && text.afterVersion !== version) {
    throw new Refusal("CONFLICT", message("variants:error.newerVersion", { version }));
  }
  if (version >= QUOTAS.versions) {
    throw new Refusal("BAD_REQUEST", message("variants:error.tooManyVersions", { most: QUOTAS.versions }));
  }
  await tx.variant.update({ where: { id: variant.id }, data: { updatedAt: site.now() } });
  return tx.ruleset.create({
    data: {
      id: newId(),
      game: variant.game,
      name: variant.name,
      version: version + 1,
      description: text.notes ?? "",
      rules: asJson(text.rules),
      status: "unlisted",
      variantId: variant.id,
      scope: variant.id,
      createdAt: site.now(),
    },
  });
}

/** Freezes the rules as the next version of one of the caller's variants. A new variant is private. */
export async function saveVersion(site: Site, owner: Caller, input: VersionText): Promise<SavedVersion> {
  await requireWorkshop(site.db, owner);
  const game = requireGame(input.game);
  const text = { ...input, game: game.id, name: parseVariantName(input.name), rules: parseRules(game, input.rules) };
  return withinLimits(site.limits, [["versionsByUser", owner.id]], () =>
    changeVariants(site, owner.id, async (tx) => {
      const variant = await findOrAddVariant(site, tx, owner, text);
      requireNotTakenDown(variant);
      if (text.pitch !== undefined) await tx.variant.update({ where: { id: variant.id }, data: { pitch: text.pitch } });
      const { id, version } = await addVersion(site, tx, variant, text);
      return { rulesetId: id, variantId: variant.id, version };
    }),
  );
}
