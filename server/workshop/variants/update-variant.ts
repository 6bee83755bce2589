import { isSameName } from "@/games/rulesets/same-name";
import type { Caller } from "@/server/accounts/authenticate";
import type { Db } from "@/server/platform/db/database";
import type { Variant, Visibility } from "@/server/platform/db/generated/client";
import type { Site } from "@/server/platform/site";
import { RELAXED_SUFFIX } from "@/server/rulesets/present-ruleset";
import { relaxedName } from "@/server/rulesets/unlisted";
import { requireNotTakenDown, requireOwnVariant, requireWorkshop } from "./access";
import { changeVariants } from "./change-variants";
import { nameTaken, parseVariantName } from "./names";

interface VariantChanges {
  readonly id: string;
  readonly name?: string;
  readonly pitch?: string;
  readonly visibility?: Visibility;
}

/** Its versions and their relaxed forms take the new name too, so that a table never shows an old one. */
async function rename(tx: Db, { id, ownerId, game }: Variant, name: string): Promise<void> {
  const others = await tx.variant.findMany({ where: { ownerId, game, id: { not: id } }, select: { name: true } });
  if (others.some((other) => isSameName(other.name, name))) throw nameTaken(name);
  await tx.variant.update({ where: { id }, data: { name } });
  await tx.ruleset.updateMany({ where: { variantId: id }, data: { name } });
  await tx.ruleset.updateMany({
    where: { scope: id, id: { endsWith: RELAXED_SUFFIX } },
    data: { name: relaxedName(name) },
  });
}

/** What is left out stays as it is. An owner can always make a variant private, even while the workshop is closed. */
export function updateVariant(site: Site, owner: Caller, changes: VariantChanges): Promise<void> {
  const { id, name, pitch, visibility } = changes;
  const onlyHides = name === undefined && pitch === undefined && visibility === "private";
  return changeVariants(site, owner.id, async (tx) => {
    const variant = await requireOwnVariant(tx, owner, id);
    if (!onlyHides) {
      await requireWorkshop(tx, owner);
      requireNotTakenDown(variant);
    }
    if (name !== undefined) await rename(tx, variant, parseVariantName(name));
    await tx.variant.update({ where: { id }, data: { pitch, visibility } });
  });
}
