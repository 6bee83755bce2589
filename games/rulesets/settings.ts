import { z } from "zod";
import type { Game } from "../engine/game";
import { describeFields } from "./setting-fields";

export interface SettingRow {
  readonly key: string;
  readonly label: string;
  readonly help: string;
  /** Ready to show: "6", "Yes", "DRAW, SWAP". */
  readonly value: string;
}

const wordingSchema = z.object({ label: z.string(), help: z.string() });

function spellValue(value: unknown): string {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (Array.isArray(value) && typeof value[0] === "object") return String(value.length);
  return Array.isArray(value) ? value.map(spellValue).join(", ") : String(value);
}

/** A row for each setting, in the order of the game's schema. */
export function describeSettings(game: Game, rules: unknown): SettingRow[] {
  if (!(game.rulesSchema instanceof z.ZodObject)) throw new Error(`${game.title}'s settings are not an object schema.`);
  const values = z.record(z.string(), z.unknown()).parse(rules);
  return Object.entries<z.ZodType>(game.rulesSchema.shape).map(([key, setting]) => ({
    key,
    ...wordingSchema.parse(setting.meta()),
    // A ruleset stored before a setting existed has the default.
    value: spellValue(values[key] ?? setting.parse(undefined)),
  }));
}

export interface Difference {
  readonly label: string;
  readonly from: string;
  readonly to: string;
}

/** A table's cells, such as "Levels 3: Target", beside the plain settings. */
function flatten(game: Game, rules: unknown): Map<string, string> {
  const rows = describeSettings(game, rules);
  const values = rules as Record<string, unknown>;
  const cells = describeFields(game).flatMap(({ key, label, columns }) =>
    columns
      ? ((values[key] ?? []) as Record<string, unknown>[]).flatMap((row, index) =>
          columns.map((column) => [`${label} ${index + 1}: ${column.label}`, spellValue(row[column.key])] as const),
        )
      : [],
  );
  return new Map([...rows.map(({ label, value }) => [label, value] as const), ...cells]);
}

export function compareRules(game: Game, before: unknown, after: unknown): Difference[] {
  const [from, to] = [flatten(game, before), flatten(game, after)];
  return [...new Set([...from.keys(), ...to.keys()])]
    .filter((label) => from.get(label) !== to.get(label))
    .map((label) => ({ label, from: from.get(label) ?? "none", to: to.get(label) ?? "none" }));
}
