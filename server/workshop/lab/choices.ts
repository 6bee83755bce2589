import { canVary } from "@/games/lab";
import { settingFields, translateField } from "@/games/rulesets/setting-fields";
import type { Translator } from "@/messages/translator";
import type { Caller } from "@/server/accounts/authenticate";
import type { Db } from "@/server/platform/db/database";
import { IN_GOOD_STANDING } from "@/server/rulesets/access";
import { requireGame } from "@/server/rulesets/require-game";
import type { LabChoices } from "./schemas";
import { versionName } from "./version-name";

const MOST_LISTED = 30;

const select = { id: true, name: true, version: true, scope: true } as const;

export async function listChoices(
  db: Db,
  t: Translator,
  caller: Caller,
  input: { game: string; variantId?: string },
): Promise<LabChoices> {
  const game = requireGame(input.game);
  const own = await db.ruleset.findMany({
    where: { game: game.id, variant: { ownerId: caller.id } },
    select,
    orderBy: [{ variant: { updatedAt: "desc" } }, { version: "desc" }],
  });
  const offered = await db.ruleset.findMany({
    where: { game: game.id, status: { in: ["published", "retired"] } },
    select,
    orderBy: [{ isDefault: "desc" }, { name: "asc" }, { version: "desc" }],
  });
  const listed = await db.variant.findMany({
    where: { game: game.id, visibility: "listed", ownerId: { not: caller.id }, ...IN_GOOD_STANDING },
    select: { versions: { select, orderBy: { version: "desc" }, take: 1 } },
    orderBy: { updatedAt: "desc" },
    take: MOST_LISTED,
  });
  const versions = [
    ...own.filter(({ scope }) => scope === input.variantId),
    ...offered,
    ...own.filter(({ scope }) => scope !== input.variantId),
    ...listed.flatMap((variant) => variant.versions),
  ];
  return {
    fields: settingFields(game)
      .filter(canVary)
      .map((field) => translateField(t, field)),
    versions: versions.map((row) => ({ id: row.id, name: versionName(t, row) })),
    hasActions: game.actions !== undefined,
  };
}
