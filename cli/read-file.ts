import { createReadStream } from "node:fs";
import { createDecoder, type FileKind, tooLarge } from "@/games/input/json-file";
import { codeOf, messageOf } from "../server/platform/errors";

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

export async function readText(path: string, kind: FileKind): Promise<string> {
  // UTF-16 takes twice the bytes for the same text, and its mark two more.
  const mostBytes = 2 * kind.mostBytes + 2;
  const chunks: Buffer[] = [];
  try {
    // One byte more than is allowed tells that a file is too large, without reading it all.
    for await (const chunk of createReadStream(path, { end: mostBytes })) chunks.push(chunk);
  } catch (error) {
    throw new Error(`Cannot read ${path}: ${REASONS[codeOf(error) ?? ""] ?? messageOf(error)}.`);
  }
  const bytes = Buffer.concat(chunks);
  if (bytes.length > mostBytes) throw tooLarge(kind);
  return createDecoder(bytes).decode(bytes);
}
