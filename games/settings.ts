import { z } from "zod";
import type { Game } from "./game";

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
