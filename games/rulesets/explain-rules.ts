import type { ZodError } from "zod";
import { type Message, message } from "@/messages/message";
import type { Game } from "../engine/game";
import { inField, problemOf } from "../input/issues";
import { type Field, settingFields } from "./setting-fields";
import { cellLabel } from "./settings";

const LONGEST_QUOTE = 40;

/** The box of the form that a fault's path leads to: a setting, or a cell within one. */
function findBox(setting: Field, [, row, columnKey]: readonly PropertyKey[]): Field {
  const { kind, label: table, columns = [], firstItem = 1 } = setting;
  const column = kind === "numbers" && row !== undefined ? columns[0] : columns.find(({ key }) => key === columnKey);
  if (!column) return setting;
  if (kind === "table") return { ...column, label: cellLabel(setting, Number(row), column) };
  const name = kind === "numbers" ? Number(row) + firstItem : String(row);
  return { ...column, label: message("settings:gridCell", { table, row: name, column: column.label }) };
}

/** The first fault that a game's `rulesSchema` found, for a person: it names the setting by its label. */
export function explainRules(game: Game, { issues: [issue] }: ZodError): Message {
  if (!issue) return message("input:invalid");
  if (issue.code === "unrecognized_keys") {
    return message("settings:unknown", { name: String(issue.keys[0]).slice(0, LONGEST_QUOTE) });
  }
  const setting = settingFields(game).find(({ key }) => key === issue.path[0]);
  const { kind, label, min = 0, max = 0 } = (setting && findBox(setting, issue.path)) ?? {};
  const isOutOfRange = kind === "number" && issue.code !== "custom";
  return inField(label, isOutOfRange ? message("settings:outOfRange", { min, max }) : problemOf(issue));
}
