import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { open } from "node:fs/promises";
import { createInterface } from "node:readline";
import { codeOf, SetupError } from "@/server/platform/errors";
import { checksumLine, type Entry, entrySchema, FORMAT, FORMAT_VERSION, type Header, headerSchema } from "./format";

const LONGEST_HEADER = 1024 * 1024;

export const damaged = (file: string): SetupError =>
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
async function* readLines(file: string): AsyncGenerator<string> {
  const input = createReadStream(file);
  const hash = createHash("sha256");
  let count = 0;
  let previous = "";
  try {
    // Either kind of line end is taken, since git may convert them.
    for await (const line of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY })) {
      if (count > 0) hash.update(`${previous}\n`);
      if (count > 1) yield previous;
      previous = line;
      count++;
    }
  } finally {
    input.destroy();
  }
  if (previous !== checksumLine(hash.digest("hex"))) throw damaged(file);
}

export async function verifyChecksum(file: string): Promise<void> {
  for await (const _line of readLines(file));
}

export async function* readEntries(file: string): AsyncGenerator<Entry> {
  for await (const line of readLines(file)) {
    const entry = entrySchema.safeParse(parseJson(line));
    if (!entry.success) throw damaged(file);
    yield entry.data;
  }
}
