import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { readLines, TOO_LONG } from "./read-lines";

async function linesOf(bytes: Buffer, chunkSize: number): Promise<unknown[]> {
  const count = Math.ceil(bytes.length / chunkSize);
  const chunks = Array.from({ length: count }, (_, index) =>
    bytes.subarray(index * chunkSize, (index + 1) * chunkSize),
  );
  const lines: unknown[] = [];
  for await (const line of readLines(Readable.from(chunks), 5)) lines.push(line);
  return lines;
}

const TEXT = "é😀\r\n\nb\rtoo long\n12345";

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a byte-order mark and a last line ending", Buffer.from(`\ufeff${TEXT}\r\n`)],
  ["UTF-16LE", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["UTF-16BE", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
])("%s gives the same lines wherever its chunks end", async (_name, bytes) => {
  for (const size of [1, 2, 3, 7, 1000])
    expect(await linesOf(bytes, size)).toEqual(["é😀", "", "b", TOO_LONG, "12345"]);
});

test("empty input has no lines", async () => {
  expect(await linesOf(Buffer.alloc(0), 1)).toEqual([]);
});
