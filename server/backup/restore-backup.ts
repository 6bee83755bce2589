import type pg from "pg";
import type { Config } from "@/server/platform/config";
import { connect } from "@/server/platform/db/database";
import {
  applyMigrations,
  type Migration,
  PRISMA_ADVISORY_LOCK,
  prepareSchema,
  readMigrations,
} from "@/server/platform/db/migrate";
import { connectForLongWork } from "@/server/platform/db/time-limits";
import { messageOf, SetupError } from "@/server/platform/errors";
import { clearEmptyDatabase } from "./clear-empty";
import type { Header } from "./format";
import { loadEntries } from "./load";
import { checkEntries, fromNewerRelease, readEntries, readHeader } from "./read-backup";

function findMigrationsOf(file: string, header: Header, known: readonly Migration[]): Migration[] {
  return header.migrations.map(({ name, checksum }) => {
    const migration = known.find((candidate) => candidate.name === name);
    if (!migration) throw fromNewerRelease(file);
    if (migration.checksum === checksum) return migration;
    throw new SetupError(`The backup ${file} was made under another version of the migration ${name}.`);
  });
}

/** Before Postgres 17, a value that is added to an enum cannot be used until it is committed. */
async function mustCommitFirst(client: pg.ClientBase, migrations: readonly Migration[]): Promise<boolean> {
  if (!migrations.some(({ sql }) => /\bADD\s+VALUE\b/i.test(sql))) return false;
  const { rows } = await client.query("SELECT WHERE current_setting('server_version_num')::int < 170000");
  return rows.length > 0;
}

/** Builds the tables as they were when the backup was made, loads them, and migrates them to this release. */
export async function restoreBackup(config: Config, file: string, known = readMigrations()): Promise<Header> {
  // The whole file is checked before the database is so much as opened.
  const header = await readHeader(file);
  await checkEntries(file);
  const earlier = findMigrationsOf(file, header, known);
  const later = known.filter((migration) => !earlier.includes(migration));

  const { pool, schema, close } = await connect(config);
  const client = await connectForLongWork(pool);
  try {
    // Held until the connection closes, so an instance that starts meanwhile waits.
    await client.query("SELECT pg_advisory_lock($1)", [PRISMA_ADVISORY_LOCK]);
    await client.query("BEGIN");
    await clearEmptyDatabase(client, known);
    await prepareSchema(client, schema);
    await applyMigrations(client, earlier);
    // What this commits is still an empty database.
    if (await mustCommitFirst(client, earlier)) await client.query("COMMIT; BEGIN");
    await loadEntries(client, readEntries(file));
    await applyMigrations(client, later);
    await client.query("COMMIT");
    return header;
  } catch (error) {
    throw error instanceof SetupError ? error : new SetupError(`Cannot restore ${file}: ${messageOf(error)}.`);
  } finally {
    // Closing rolls back whatever is not committed.
    client.release(true);
    await close();
  }
}
