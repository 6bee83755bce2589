import { message } from "@/messages/message";
import type { Translator } from "@/messages/translator";
import type { Caller } from "@/server/accounts/authenticate";
import type { Db } from "@/server/platform/db/database";
import { Refusal } from "@/server/platform/errors";
import { isWorkshopOpen, visibleTo } from "@/server/rulesets/access";
import { getRuleset } from "@/server/rulesets/list-rulesets";
import { listDifferences, presentRuleset } from "@/server/rulesets/present-ruleset";
import { requireGame } from "@/server/rulesets/require-game";
import { noSuchVariant } from "./access";
import { summariseVariant, WITH_OWNER } from "./list-variants";
import type { VariantView } from "./schemas";

export async function describeVariant(
  db: Db,
  t: Translator,
  caller: Caller | null,
  asked: { readonly id: string; readonly version?: number },
): Promise<VariantView> {
  const variant = await db.variant.findFirst({ where: { id: asked.id, ...visibleTo(caller) }, include: WITH_OWNER });
  if (!variant) throw noSuchVariant();
  const versions = await db.ruleset.findMany({
    where: { variantId: variant.id },
    select: { id: true, version: true, description: true, createdAt: true },
    orderBy: { version: "desc" },
  });
  const [shown, before] = versions.filter(({ version }) => version <= (asked.version ?? Infinity));
  if (!shown || shown.version !== (asked.version ?? shown.version)) {
    throw new Refusal("NOT_FOUND", message("variants:error.noSuchVersion"));
  }
  const ruleset = await getRuleset(db, shown.id);
  const earlier = before && (await getRuleset(db, before.id));
  const isInGoodStanding = variant.takedownReason === null && variant.owner.suspendedAt === null;
  return {
    ...summariseVariant(variant),
    isYours: variant.ownerId === caller?.id,
    isPlayable: isInGoodStanding && (caller?.isAdmin || (await isWorkshopOpen(db))),
    versions: versions.map(({ id, version, description, createdAt }) => ({
      rulesetId: id,
      version,
      notes: description,
      createdAt: createdAt.toISOString(),
    })),
    ruleset: presentRuleset(t, ruleset),
    changes: earlier ? listDifferences(t, requireGame(variant.game), earlier.rules, ruleset.rules) : null,
  };
}
