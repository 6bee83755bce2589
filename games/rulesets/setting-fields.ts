import { z } from "zod";
import type { Game } from "../engine/game";

/** What a form needs to know of one setting. */
export interface SettingField {
  readonly key: string;
  readonly label: string;
  readonly help: string;
  readonly kind: "number" | "switch" | "oneOf" | "someOf" | "table";
  /** Of a number, or of a table's length. */
  readonly min?: number;
  readonly max?: number;
  readonly options?: string[];
  readonly columns?: SettingField[];
}

type Schema = z.core.JSONSchema.JSONSchema;

function fieldOf(key: string, schema: Schema): SettingField {
  const named = { key, label: String(schema.label), help: String(schema.help) };
  const items = schema.items as Schema | undefined;
  if (schema.type === "boolean") return { ...named, kind: "switch" };
  if (schema.type === "integer") return { ...named, kind: "number", min: schema.minimum, max: schema.maximum };
  if (schema.enum) return { ...named, kind: "oneOf", options: schema.enum.map(String) };
  if (items?.enum) return { ...named, kind: "someOf", options: items.enum.map(String) };
  if (items?.properties)
    return { ...named, kind: "table", min: schema.minItems, max: schema.maxItems, columns: fieldsOf(items) };
  throw new Error(`The ruleset form has no field for a setting like ${key}.`);
}

const fieldsOf = ({ properties = {} }: Schema): SettingField[] =>
  Object.entries(properties).map(([key, schema]) => fieldOf(key, schema as Schema));

const described = new WeakMap<Game, SettingField[]>();

/** In the order of the game's schema. */
export function describeFields(game: Game): SettingField[] {
  const fields = described.get(game) ?? fieldsOf(z.toJSONSchema(game.rulesSchema, { io: "input" }));
  described.set(game, fields);
  return fields;
}
