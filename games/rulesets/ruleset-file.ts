import { message } from "@/messages/message";
import { InputError } from "../input/input-error";
import { checkFormat, type Fields, type FileKind, formatOf, isObject, readJsonObject } from "../input/json-file";

const MOST_RULESET_BYTES = 256 * 1024;
export const RULESET_KIND: FileKind = {
  name: "ruleset",
  format: "afterimage-ruleset",
  version: 1,
  mostBytes: MOST_RULESET_BYTES,
};

export interface RulesetFile {
  readonly game?: string;
  readonly name?: string;
  readonly description?: string;
  /** Unchecked: parse them with the game's `rulesSchema`. */
  readonly rules: unknown;
}

function textField(file: Fields, key: "game" | "name" | "description"): Omit<RulesetFile, "rules"> {
  const value = file[key];
  if (value === undefined || value === null) return {};
  if (typeof value !== "string") throw new InputError(message("file:notText", { field: key }));
  return { [key]: value };
}

/** Takes an exported ruleset, an item of `ruleset.list` or bare settings. Throws an InputError. */
export function readRulesetFile(text: string): RulesetFile {
  const file = readJsonObject(text, RULESET_KIND);
  if ("format" in file) checkFormat(file.format, RULESET_KIND);
  else if (!("rules" in file)) return { rules: file };
  if (!isObject(file.rules)) throw new InputError(message("file:noRules"));
  return {
    ...textField(file, "game"),
    ...textField(file, "name"),
    ...textField(file, "description"),
    rules: file.rules,
  };
}

export const writeRulesetFile = ({ game, name, description, rules }: Required<RulesetFile>): string =>
  `${JSON.stringify({ format: formatOf(RULESET_KIND), game, name, description, rules }, null, 2)}\n`;
