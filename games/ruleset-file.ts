const FORMAT_NAME = "afterimage-ruleset";
const FORMAT_VERSION = 1;
const FORMAT = `${FORMAT_NAME}-${FORMAT_VERSION}`;
const DEEPEST = 16;

export const MOST_RULESET_BYTES = 256 * 1024;
export const RULESET_TOO_LARGE = `A ruleset file may be ${MOST_RULESET_BYTES / 1024} KB at most.`;

export interface RulesetFile {
  readonly game?: string;
  readonly name?: string;
  readonly description?: string;
  /** Unchecked: parse them with the game's `rulesSchema`. */
  readonly rules: unknown;
}

type Fields = Readonly<Record<string, unknown>>;

const isObject = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Reads the text, so that no deep value is ever built. */
function nestsTooDeeply(text: string): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') inString = !inString;
    else if (inString) index += character === "\\" ? 1 : 0;
    else if (character === "]" || character === "}") depth--;
    else if ((character === "[" || character === "{") && ++depth > DEEPEST) return true;
  }
  return false;
}

function parseObject(text: string): Fields {
  if (text.length > MOST_RULESET_BYTES || new TextEncoder().encode(text).length > MOST_RULESET_BYTES) {
    throw new Error(RULESET_TOO_LARGE);
  }
  if (nestsTooDeeply(text)) throw new Error(`A ruleset file may nest ${DEEPEST} levels deep at most.`);
  // Trimming also drops a byte-order mark.
  const json = text.trim();
  if (json === "") throw new Error("The ruleset file is empty.");
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (error) {
    const detail = (error as SyntaxError).message.replace(/[\s\p{Cc}]+/gu, " ");
    throw new Error(`The ruleset file is not JSON: ${detail}.`, { cause: error });
  }
  if (!isObject(value)) throw new Error("A ruleset file must hold one JSON object.");
  return value;
}

function checkFormat(format: unknown): void {
  if (format === FORMAT) return;
  const version = typeof format === "string" && new RegExp(`^${FORMAT_NAME}-(\\d{1,9})$`).exec(format)?.[1];
  if (Number(version) > FORMAT_VERSION) {
    throw new Error(`The ruleset file is in a newer format, ${format}; this version of Afterimage reads ${FORMAT}.`);
  }
  throw new Error(`This is not a ruleset file: its format must be ${FORMAT}.`);
}

function textField(file: Fields, key: "game" | "name" | "description"): Omit<RulesetFile, "rules"> {
  const value = file[key];
  if (value === undefined || value === null) return {};
  if (typeof value !== "string") throw new Error(`The ruleset file's ${key} must be text.`);
  return { [key]: value };
}

/** Takes an exported ruleset, an item of `ruleset.list` or bare settings. Throws an Error with a one-line message. */
export function readRulesetFile(text: string): RulesetFile {
  const file = parseObject(text);
  if ("format" in file) checkFormat(file.format);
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
  `${JSON.stringify({ format: FORMAT, game, name, description, rules }, null, 2)}\n`;
