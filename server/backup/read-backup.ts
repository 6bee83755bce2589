import { createHash } from "node:crypto";
import { open } from "node:fs/promises";
import { codeOf, SetupError } from "@/server/platform/errors";
import { checksumLine, type Entry, entrySchema, FORMAT, FORMAT_VERSION, type Header, headerSchema } from "./format";
import { readLines } from "./read-lines";

const LONGEST_HEADER = 1024 * 1024;
/** Far more than any row that the site writes. */
const LONGEST_LINE = 16 * 1024 * 1024;

const damaged = (file: string): SetupError =>
  new SetupError(`The backup ${file} is damaged or cut short; use another copy.`);

export const fromNewerRelease = (file: string): SetupError =>
  new SetupError(`The backup ${file} comes from a newer Afterimage; upgrade this one.`);

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Only so much, because a foreign file may be huge and have no line ends. */
async function readStart(file: string): Promise<string> {
  try {
    const handle = await open(file);
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(LONGEST_HEADER)).finally(() => handle.close());
    return buffer.toString("utf8", 0, bytesRead);
  } catch (error) {
    throw new SetupError(`Cannot read ${file} (${codeOf(error)}).`);
  }
}

export async function readHeader(file: string): Promise<Header> {
  const [line = ""] = (await readStart(file)).split("\n", 1);
  if (!line.startsWith(`{"format":"${FORMAT}"`)) throw new SetupError(`${file} is not an Afterimage backup.`);
  const json = parseJson(line);
  // Before the rest, which a later version may spell differently.
  const version = headerSchema.pick({ version: true }).safeParse(json).data?.version ?? 0;
  if (version > FORMAT_VERSION) throw fromNewerRelease(file);
  const header = headerSchema.safeParse(json);
  if (!header.success) throw damaged(file);
  return header.data;
}

/** The lines between header and checksum. It throws at the end if they do not add up, so commit nothing before. */
async function* readBody(file: string): AsyncGenerator<string> {
  const hash = createHash("sha256");
  let count = 0;
  let previous = "";
  // Either kind of line end is taken, since git may convert them.
  for await (const line of readLines(file, LONGEST_LINE, damaged(file))) {
    if (count > 0) hash.update(`${previous}\n`);
    if (count > 1) yield previous;
    previous = line;
    count++;
  }
  if (previous !== checksumLine(hash.digest("hex"))) throw damaged(file);
}

/** Each row follows its table's line, and has a value for each of its columns. No table comes twice. */
export async function* readEntries(file: string): AsyncGenerator<Entry> {
  const tables = new Set<string>();
  let width: number | undefined;
  for await (const line of readBody(file)) {
    const entry = entrySchema.safeParse(parseJson(line)).data;
    if (!entry) throw damaged(file);
    if (Array.isArray(entry)) {
      if (entry.length !== width) throw damaged(file);
    } else if ("table" in entry) {
      if (tables.has(entry.table)) throw damaged(file);
      tables.add(entry.table);
      width = entry.columns.length;
    } else {
      width = undefined;
    }
    yield entry;
  }
  if (tables.size === 0) throw damaged(file);
}

export async function checkEntries(file: string): Promise<void> {
  for await (const _entry of readEntries(file));
}
