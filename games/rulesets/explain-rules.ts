import type { ZodError } from "zod";
import { type Message, message } from "@/messages/message";
import type { Game } from "../engine/game";
import { inField, problemOf } from "../input/issues";
import { settingFields } from "./setting-fields";
import { cellLabel } from "./settings";

const LONGEST_QUOTE = 40;

/** The first fault that a game's `rulesSchema` found, for a person: it names the setting by its label. */
export function explainRules(game: Game, { issues: [issue] }: ZodError): Message {
  if (!issue) return message("input:invalid");
  if (issue.code === "unrecognized_keys") {
    return message("settings:unknown", { name: String(issue.keys[0]).slice(0, LONGEST_QUOTE) });
  }
  const [key, index, columnKey] = issue.path;
  const setting = settingFields(game).find((field) => field.key === key);
  const column = setting?.columns?.find((field) => field.key === columnKey);
  const { kind, min = 0, max = 0 } = column ?? setting ?? {};
  const isOutOfRange = kind === "number" && issue.code !== "custom";
  return inField(
    setting && column ? cellLabel(setting, Number(index), column) : setting?.label,
    isOutOfRange ? message("settings:outOfRange", { min, max }) : problemOf(issue),
  );
}
