import { type Message, message, type Text } from "@/messages/message";
import type { Game } from "../engine/game";
import { readRules } from "../engine/stored";
import type { Fields } from "../input/json-file";
import { type Field, settingFields } from "./setting-fields";

export interface SettingRow {
  /** The setting's name, or for a cell of a table its path, such as `levels.2.target`. */
  readonly key: string;
  readonly label: Message;
  readonly help: Message;
  /** Such as "6", "Yes" or "DRAW and SWAP". A table's value is its number of rows. */
  readonly value: Text;
}

export interface Difference {
  readonly label: Message;
  readonly from: Text;
  readonly to: Text;
}

/** The counts that are set, in the order of the grid. */
function listCounts(
  { options = [], columns = [] }: Field,
  counts: unknown,
): { row: string; column: Field; count: number }[] {
  return options.flatMap((row) =>
    columns.flatMap((column) => {
      const count = (counts as Record<string, Fields | undefined>)[row]?.[column.key];
      return typeof count === "number" ? [{ row, column, count }] : [];
    }),
  );
}

function spellValue(field: Field, value: unknown): Text {
  const { kind, optionLabels } = field;
  const labelOf = (option: unknown): Text => optionLabels?.[String(option)] ?? String(option);
  if (value === null) return message("settings:value.none");
  if (kind === "counts") {
    const counts = listCounts(field, value).map(({ row, column, count }) =>
      message("settings:value.count", { row: labelOf(row), column: column.label, count }),
    );
    return counts.length > 0 ? message("settings:value.counts", { counts }) : message("settings:value.none");
  }
  if (kind === "switch") return message(value ? "settings:value.yes" : "settings:value.no");
  if (!Array.isArray(value)) return labelOf(value);
  if (kind === "table") return String(value.length);
  return kind === "someOf" ? message("settings:value.counts", { counts: value.map(labelOf) }) : value.join(", ");
}

export const cellLabel = (table: Field, index: number, column: Field): Message =>
  message("settings:cell", { table: table.label, row: index + 1, column: column.label });

/** A row for each setting, in the order of the game's schema. */
export function describeSettings(game: Game, rules: unknown): SettingRow[] {
  const values = readRules(game, rules) as Fields;
  return settingFields(game).map((field) => ({
    key: field.key,
    label: field.label,
    help: field.help,
    value: spellValue(field, values[field.key]),
  }));
}

function describeCells(game: Game, rules: unknown): SettingRow[] {
  const values = readRules(game, rules) as Fields;
  return settingFields(game)
    .filter(({ kind }) => kind === "table")
    .flatMap((table) =>
      (values[table.key] as Fields[]).flatMap((row, index) =>
        (table.columns ?? []).map((column) => ({
          key: `${table.key}.${index}.${column.key}`,
          label: cellLabel(table, index, column),
          help: column.help,
          value: spellValue(column, row[column.key]),
        })),
      ),
    );
}

const rowsByKey = (game: Game, rules: unknown): Map<string, SettingRow> =>
  new Map([...describeSettings(game, rules), ...describeCells(game, rules)].map((row) => [row.key, row]));

export function compareRules(game: Game, before: unknown, after: unknown): Difference[] {
  const old = rowsByKey(game, before);
  const changed = rowsByKey(game, after);
  const none = message("settings:value.none");
  return [...new Map([...old, ...changed]).values()]
    .map(({ key, label }) => ({ label, from: old.get(key)?.value ?? none, to: changed.get(key)?.value ?? none }))
    .filter(({ from, to }) => JSON.stringify(from) !== JSON.stringify(to));
}
