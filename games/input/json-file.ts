// Reading the files that people bring. Each failure is an Error with a one-line message.

const DEEPEST = 16;

export interface FileKind {
  readonly name: string;
  readonly format: string;
  readonly version: number;
  readonly mostBytes: number;
}

export type Fields = Readonly<Record<string, unknown>>;

export const isObject = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const formatOf = ({ format, version }: FileKind): string => `${format}-${version}`;

export const tooLarge = ({ name, mostBytes }: FileKind): string => `A ${name} may be ${mostBytes / 1024} KB at most.`;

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

export function readJsonObject(text: string, kind: FileKind): Fields {
  const { name, mostBytes } = kind;
  if (text.length > mostBytes || new TextEncoder().encode(text).length > mostBytes) throw new Error(tooLarge(kind));
  if (nestsTooDeeply(text)) throw new Error(`A ${name} may nest ${DEEPEST} levels deep at most.`);
  // Trimming also drops a byte-order mark.
  const json = text.trim();
  if (json === "") throw new Error(`The ${name} is empty.`);
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (error) {
    const detail = (error as SyntaxError).message.replace(/[\s\p{Cc}]+/gu, " ");
    throw new Error(`The ${name} is not JSON: ${detail}.`, { cause: error });
  }
  if (!isObject(value)) throw new Error(`A ${name} must hold one JSON object.`);
  return value;
}

export function checkFormat(format: unknown, kind: FileKind): void {
  const known = formatOf(kind);
  if (format === known) return;
  const version = typeof format === "string" && new RegExp(`^${kind.format}-(\\d{1,9})$`).exec(format)?.[1];
  if (Number(version) > kind.version) {
    throw new Error(`The ${kind.name} is in a newer format, ${format}; this version of Afterimage reads ${known}.`);
  }
  throw new Error(`This is not a ${kind.name}: its format must be ${known}.`);
}
