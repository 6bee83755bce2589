import { checkFormat, type Fields, type FileKind, formatOf, isObject, readJsonObject } from "../input/json-file";

export const MOST_RULESET_BYTES = 256 * 1024;
export const RULESET_KIND: FileKind = {
  name: "ruleset file",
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
  if (typeof value !== "string") throw new Error(`The ruleset file's ${key} must be text.`);
  return { [key]: value };
}

/** Takes an exported ruleset, an item of `ruleset.list` or bare settings. Throws an Error with a one-line message. */
export function readRulesetFile(text: string): RulesetFile {
  const file = readJsonObject(text, RULESET_KIND);
  if ("format" in file) checkFormat(file.format, RULESET_KIND);
  else if (!("rules" in file)) return { rules: file };
  if (!isObject(file.rules)) throw new Error("The ruleset file's rules must be a JSON object of settings.");
  return {
    ...textField(file, "game"),
    ...textField(file, "name"),
    ...textField(file, "description"),
    rules: file.rules,
  };
}

export const writeRulesetFile = ({ game, name, description, rules }: Required<RulesetFile>): string =>
  `${JSON.stringify({ format: formatOf(RULESET_KIND), game, name, description, rules }, null, 2)}\n`;
