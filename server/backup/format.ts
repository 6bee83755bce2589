import { createHash } from "node:crypto";
import { z } from "zod";

// One JSON value a line: a header, each table followed by its rows, the sequences, and a checksum of all that.
// docs/backup.md describes it. Every later release must read every earlier version.

export const FORMAT = "afterimage-backup";
export const FORMAT_VERSION = 1;

export const headerSchema = z.object({
  format: z.literal(FORMAT),
  version: z.int(),
  release: z.string(),
  createdAt: z.string(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })).min(1),
});
export type Header = z.infer<typeof headerSchema>;

/** Values are in Postgres's own text form, which loses nothing and is the same on both kinds of database. */
const rowSchema = z.array(z.string().nullable());
export type Row = z.infer<typeof rowSchema>;

export const entrySchema = z.union([
  rowSchema,
  z.object({ table: z.string(), columns: z.array(z.string()) }),
  z.object({ sequence: z.string(), lastValue: z.string() }),
]);
export type Entry = z.infer<typeof entrySchema>;

/** Turns batches of values into the text of a file, and ends it with their checksum. */
export async function* encodeBackup(batches: AsyncIterable<readonly (Header | Entry)[]>): AsyncGenerator<string> {
  const hash = createHash("sha256");
  for await (const batch of batches) {
    const text = batch.map((value) => `${JSON.stringify(value)}\n`).join("");
    hash.update(text);
    yield text;
  }
  yield `${checksumLine(hash.digest("hex"))}\n`;
}

export const checksumLine = (sha256: string): string => JSON.stringify({ sha256 });
