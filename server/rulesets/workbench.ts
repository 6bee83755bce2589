import { z } from "zod";
import { describeFields, type SettingField } from "@/games/rulesets/setting-fields";
import { compareRules } from "@/games/rulesets/settings";
import type { Caller } from "@/server/accounts/authenticate";
import { audit } from "@/server/platform/audit";
import type { Db } from "@/server/platform/db/database";
import { asJson } from "@/server/platform/db/json";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { newId } from "@/server/platform/tokens";
import { summariseRuleset } from "./list-rulesets";
import { parseRules, parseRulesetName, type RulesetText } from "./publish";
import { requireGame } from "./require-game";
import { difference, rulesetSummary } from "./schemas";

const draft = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  rules: z.unknown(),
  editorName: z.string(),
  updatedAt: z.string(),
});

export const workbench = z.object({
  fields: z.array(z.custom<SettingField>()),
  /** Each name's versions, the newest first. */
  versions: z.array(
    rulesetSummary.extend({ isRetired: z.boolean(), author: z.string().nullable(), createdAt: z.string() }),
  ),
  drafts: z.array(draft),
});
export type Workbench = z.infer<typeof workbench>;

export async function openWorkbench(db: Db, gameId: string): Promise<Workbench> {
  const game = requireGame(gameId);
  const versions = await db.ruleset.findMany({
    where: { game: game.id, status: { not: "unlisted" } },
    include: { author: { select: { name: true } } },
    orderBy: [{ name: "asc" }, { version: "desc" }],
  });
  const drafts = await db.rulesetDraft.findMany({ where: { game: game.id }, orderBy: { updatedAt: "desc" } });
  return {
    fields: describeFields(game),
    versions: versions.map((row) => ({
      ...summariseRuleset(row),
      isRetired: row.status === "retired",
      author: row.author?.name ?? null,
      createdAt: row.createdAt.toISOString(),
    })),
    drafts: drafts.map((row) => ({ ...row, updatedAt: row.updatedAt.toISOString() })),
  };
}

export const rulesCheck = z.object({
  /** With every setting that was left out filled in. */
  rules: z.unknown(),
  seats: rulesetSummary.shape.seats,
  /** For a game with levels. */
  targets: z.array(z.number()).readonly(),
  differences: z.array(difference),
});
export type RulesCheck = z.infer<typeof rulesCheck>;

/** Refuses rules that cannot be played, and says how the rest differ from `against`, or from Classic. */
export function checkRules(input: { game: string; rules?: unknown; against?: unknown }): RulesCheck {
  const game = requireGame(input.game);
  const rules = parseRules(game, input.rules);
  const differences = compareRules(game, parseRules(game, input.against), rules);
  return { rules, seats: game.seatRange(rules), targets: game.levels?.targets(rules) ?? [], differences };
}

export function saveDraft(site: Site, admin: Caller, text: RulesetText & { id?: string }): Promise<{ id: string }> {
  const game = requireGame(text.game);
  const [name, rules] = [parseRulesetName(text.name), asJson(parseRules(game, text.rules))];
  const data = {
    game: game.id,
    name,
    rules,
    description: text.description ?? "",
    editorName: admin.name,
    updatedAt: site.now(),
  };
  const id = text.id || newId();
  return transact(site, async (tx) => {
    await audit(site, tx, admin, `Saved a draft of ${game.title} ${name}.`, game.id);
    // If another admin has published or discarded it meanwhile, this one's work is kept all the same.
    return tx.rulesetDraft.upsert({ where: { id }, create: { id, ...data }, update: data });
  });
}

export async function discardDraft(site: Site, admin: Caller, id: string): Promise<void> {
  await transact(site, async (tx) => {
    const found = await tx.rulesetDraft.findUnique({ where: { id } });
    if (!found) throw new Refusal("NOT_FOUND", "That draft is gone already.");
    await tx.rulesetDraft.deleteMany({ where: { id } });
    await audit(site, tx, admin, `Discarded a draft of ${found.name}.`, found.game);
  });
}
