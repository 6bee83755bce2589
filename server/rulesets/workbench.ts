import { z } from "zod";
import { readRules } from "@/games/engine/stored";
import { type SettingField, settingFields, translateField } from "@/games/rulesets/setting-fields";
import type { Translator } from "@/messages/translator";
import type { Db } from "@/server/platform/db/database";
import { summariseRuleset } from "./list-rulesets";
import { parseRules } from "./parse";
import { listDifferences, presentRuleset } from "./present-ruleset";
import { requireGame } from "./require-game";
import { difference, rulesetView } from "./schemas";

const draft = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  rules: z.unknown(),
  baseId: z.string().nullable(),
  revision: z.int(),
  editorName: z.string(),
  updatedAt: z.string(),
});

export const workbench = z.object({
  fields: z.array(z.custom<SettingField>()),
  /** Each name's versions, the newest first. */
  versions: z.array(
    rulesetView.extend({ isRetired: z.boolean(), author: z.string().nullable(), createdAt: z.string() }),
  ),
  drafts: z.array(draft),
});
export type Workbench = z.infer<typeof workbench>;

export async function openWorkbench(db: Db, t: Translator, gameId: string): Promise<Workbench> {
  const game = requireGame(gameId);
  const versions = await db.ruleset.findMany({
    where: { game: game.id, status: { in: ["published", "retired"] } },
    include: { author: { select: { name: true } } },
    orderBy: [{ name: "asc" }, { version: "desc" }],
  });
  const drafts = await db.rulesetDraft.findMany({ where: { game: game.id }, orderBy: { updatedAt: "desc" } });
  return {
    fields: settingFields(game).map((field) => translateField(t, field)),
    versions: versions.map((row) => ({
      ...presentRuleset(t, summariseRuleset(row)),
      isRetired: row.status === "retired",
      author: row.author?.name ?? null,
      createdAt: row.createdAt.toISOString(),
    })),
    drafts: drafts.map((row) => ({
      ...row,
      rules: readRules(game, row.rules),
      updatedAt: row.updatedAt.toISOString(),
    })),
  };
}

export const rulesCheck = z.object({
  /** With every setting that was left out filled in. */
  rules: z.unknown(),
  seats: rulesetView.shape.seats,
  /** For a game with levels. */
  targets: z.array(z.number()).readonly(),
  differences: z.array(difference),
});
export type RulesCheck = z.infer<typeof rulesCheck>;

/** Refuses rules that cannot be played, and says how the rest differ from `against`, or from Classic. */
export function checkRules(t: Translator, input: { game: string; rules?: unknown; against?: unknown }): RulesCheck {
  const game = requireGame(input.game);
  const rules = parseRules(game, input.rules);
  const differences = listDifferences(t, game, parseRules(game, input.against), rules);
  return { rules, seats: game.seatRange(rules), targets: game.levels?.targets(rules) ?? [], differences };
}
