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
  /** For a list of numbers: what its entries are numbered by, and the number of the first. */
  readonly itemLabel?: Message;
  readonly firstItem?: number;
  /** One of the few that shape a match most, which the editor shows first. */
  readonly isMain?: boolean;
};

/** What a form needs to know of one setting. */
export interface SettingField<Words = string> {
  readonly key: string;
  readonly label: Words;
  readonly help: Words;
  /** `numbers` is a list of them, or null. `counts` is a grid with a row for each of `options`, in which any cell may be left out. */
  readonly kind: "number" | "switch" | "oneOf" | "someOf" | "table" | "numbers" | "counts";
  /** Of a number, or of a table's or a list's length. */
  readonly min?: number;
  readonly max?: number;
  readonly options?: string[];
  readonly optionLabels?: Readonly<Record<string, Words>>;
  /** A list of numbers has one, for its entries. */
  readonly columns?: SettingField<Words>[];
  readonly firstItem?: number;
  readonly isMain?: boolean;
}

export type Field = SettingField<Message>;

type Schema = z.core.JSONSchema.JSONSchema;

function fieldOf(key: string, schema: Schema): Field {
  const { label, help, optionLabels, itemLabel, firstItem, isMain } = schema as SettingWording;
  const named = { key, label, help, optionLabels, isMain };
  const items = schema.items as Schema | undefined;
  if (schema.type === "boolean") return { ...named, kind: "switch" };
  if (schema.type === "integer") return { ...named, kind: "number", min: schema.minimum, max: schema.maximum };
  if (schema.enum) return { ...named, kind: "oneOf", options: schema.enum.map(String) };
  if (items?.enum) return { ...named, kind: "someOf", options: items.enum.map(String) };
  if (items?.properties)
    return { ...named, kind: "table", min: schema.minItems, max: schema.maxItems, columns: fieldsIn(items) };
  const list = schema.anyOf?.find(({ type }) => type === "array");
  if (list) {
    const entry = fieldOf("entry", { ...(list.items as Schema), label: itemLabel, help });
    return { ...named, kind: "numbers", min: list.minItems, max: list.maxItems, columns: [entry], firstItem };
  }
  const [row] = Object.values(schema.properties ?? {}) as Schema[];
  if (row?.properties) {
    const columns = Object.entries(row.properties).map(([name, count]) =>
      fieldOf(name, { ...(count as Schema), label: optionLabels?.[name], help }),
    );
    return { ...named, kind: "counts", options: Object.keys(schema.properties ?? {}), columns };
  }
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
