import { z } from "zod";
import type { Message } from "@/messages/message";
import type { Translator } from "@/messages/translator";
import type { Game } from "../engine/game";

/** The `meta` of a setting's schema. */
export type SettingWording = {
  readonly label: Message;
  readonly help: Message;
  /** Without them, each option is shown as it is spelled. */
  readonly optionLabels?: Readonly<Record<string, Message>>;
};

/** What a form needs to know of one setting. */
export interface SettingField<Words = string> {
  readonly key: string;
  readonly label: Words;
  readonly help: Words;
  readonly kind: "number" | "switch" | "oneOf" | "someOf" | "table";
  /** Of a number, or of a table's length. */
  readonly min?: number;
  readonly max?: number;
  readonly options?: string[];
  readonly optionLabels?: Readonly<Record<string, Words>>;
  readonly columns?: SettingField<Words>[];
}

export type Field = SettingField<Message>;

type Schema = z.core.JSONSchema.JSONSchema;

function fieldOf(key: string, schema: Schema): Field {
  const { label, help, optionLabels } = schema as SettingWording;
  const named = { key, label, help, optionLabels };
  const items = schema.items as Schema | undefined;
  if (schema.type === "boolean") return { ...named, kind: "switch" };
  if (schema.type === "integer") return { ...named, kind: "number", min: schema.minimum, max: schema.maximum };
  if (schema.enum) return { ...named, kind: "oneOf", options: schema.enum.map(String) };
  if (items?.enum) return { ...named, kind: "someOf", options: items.enum.map(String) };
  if (items?.properties)
    return { ...named, kind: "table", min: schema.minItems, max: schema.maxItems, columns: fieldsIn(items) };
  throw new Error(`The ruleset form has no field for a setting like ${key}.`);
}

const fieldsIn = ({ properties = {} }: Schema): Field[] =>
  Object.entries(properties).map(([key, schema]) => fieldOf(key, schema as Schema));

const fieldsByGame = new WeakMap<Game, Field[]>();

/** In the order of the game's schema. */
export function settingFields(game: Game): Field[] {
  const fields = fieldsByGame.get(game) ?? fieldsIn(z.toJSONSchema(game.rulesSchema, { io: "input" }));
  fieldsByGame.set(game, fields);
  return fields;
}

export const translateField = (
  t: Translator,
  { label, help, optionLabels, columns, ...field }: Field,
): SettingField => ({
  ...field,
  label: t(label),
  help: t(help),
  optionLabels:
    optionLabels && Object.fromEntries(Object.entries(optionLabels).map(([option, name]) => [option, t(name)])),
  columns: columns?.map((column) => translateField(t, column)),
});
