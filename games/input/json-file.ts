import { message } from "@/messages/message";
import { InputError } from "./input-error";

// Reading the files that people bring. Each failure is an InputError of one line.

const DEEPEST = 16;

export interface FileKind {
  /** Which wording the messages in file.json take: `record` or `ruleset`. Any other is called a file. */
  readonly name: string;
  readonly format: string;
  readonly version: number;
  readonly mostBytes: number;
}

export type Fields = Readonly<Record<string, unknown>>;

export const isObject = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const formatOf = ({ format, version }: FileKind): string => `${format}-${version}`;

export const tooLarge = ({ name, mostBytes }: FileKind): InputError =>
  new InputError(message("file:tooLarge", { kind: name, kilobytes: mostBytes / 1024 }));

/** UTF-8, or the UTF-16 that Windows PowerShell redirects into. The decoder drops the byte-order mark. */
export function createDecoder([first]: Uint8Array): TextDecoder {
  // Neither byte ever occurs in UTF-8.
  return new TextDecoder(first === 0xff ? "utf-16le" : first === 0xfe ? "utf-16be" : "utf-8");
}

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

export function readJson(text: string, kind: FileKind): unknown {
  const { name, mostBytes } = kind;
  if (text.length > mostBytes || new TextEncoder().encode(text).length > mostBytes) throw tooLarge(kind);
  if (nestsTooDeeply(text)) throw new InputError(message("file:tooDeep", { kind: name, levels: DEEPEST }));
  // Trimming also drops a byte-order mark.
  const json = text.trim();
  if (json === "") throw new InputError(message("file:empty", { kind: name }));
  try {
    return JSON.parse(json);
  } catch (error) {
    const detail = (error as SyntaxError).message.replace(/[\s\p{Cc}]+/gu, " ");
    throw new InputError(message("file:notJson", { kind: name, detail }), { cause: error });
  }
}

export function readJsonObject(text: string, kind: FileKind): Fields {
  const value = readJson(text, kind);
  if (!isObject(value)) throw new InputError(message("file:notAnObject", { kind: kind.name }));
  return value;
}

export function checkFormat(format: unknown, kind: FileKind): void {
  const known = formatOf(kind);
  if (format === known) return;
  const version = typeof format === "string" && new RegExp(`^${kind.format}-(\\d{1,9})$`).exec(format)?.[1];
  if (Number(version) > kind.version) {
    throw new InputError(message("file:newerFormat", { kind: kind.name, format: String(format), known }));
  }
  throw new InputError(message("file:otherFormat", { kind: kind.name, known }));
}

/** JSON with every object's keys in order, so that equal values give equal text. Records' checksums depend on it. */
export const canonicalJson = (value: unknown): string =>
  JSON.stringify(value, (_, item: unknown) =>
    isObject(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item,
  );
