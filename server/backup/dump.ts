import pg from "pg";
import { version as release } from "@/package.json";
import type { Connection } from "@/server/platform/db/database";
import { PRISMA_ADVISORY_LOCK } from "@/server/platform/db/migrate";
import { connectForLongWork } from "@/server/platform/db/time-limits";
import { SetupError } from "@/server/platform/errors";
import { newId } from "@/server/platform/tokens";
import { listAppliedMigrations, listSequences, listTables } from "./catalogue";
import { type Entry, encodeBackup, FORMAT, FORMAT_VERSION, type Header, type Row } from "./format";

const ROWS_AT_ONCE = 500;
const AS_TEXT = { getTypeParser: () => (text: string) => text } as pg.CustomTypesConfig;

interface Snapshot {
  readonly header: Header;
  readonly tables: readonly { readonly table: string; readonly columns: string[]; readonly cursor: string }[];
  readonly sequences: readonly Entry[];
}

/** Begins a transaction, and opens a cursor on each table as it is at that one moment. */
async function openSnapshot(client: pg.ClientBase, outlivesTransaction: boolean): Promise<Snapshot> {
  await client.query("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
  const migrations = await listAppliedMigrations(client);
  if (migrations.length === 0) throw new SetupError("The database holds no Afterimage site to back up.");
  const tables = (await listTables(client)).map(({ name, columns }) => ({
    table: name,
    columns: columns.map((column) => column.name),
    cursor: `backup_${newId()}`,
  }));
  for (const { table, columns, cursor } of tables) {
    await client.query(`DECLARE ${cursor} NO SCROLL CURSOR ${outlivesTransaction ? "WITH HOLD" : ""}
      FOR SELECT ${columns.map(pg.escapeIdentifier).join()} FROM ONLY ${pg.escapeIdentifier(table)}`);
  }
  const createdAt = new Date().toISOString();
  const header = { format: FORMAT, version: FORMAT_VERSION, release, createdAt, migrations } as const;
  return { header, tables, sequences: await listSequences(client) };
}

async function* readSnapshot(
  reader: Pick<pg.ClientBase, "query">,
  { header, tables, sequences }: Snapshot,
): AsyncGenerator<readonly (Header | Entry)[]> {
  yield [header];
  for (const { table, columns, cursor } of tables) {
    yield [{ table, columns }];
    const fetch = { text: `FETCH ${ROWS_AT_ONCE} FROM ${cursor}`, rowMode: "array", types: AS_TEXT } as const;
    for (;;) {
      const { rows } = await reader.query<Row>(fetch);
      if (rows.length === 0) break;
      yield rows;
    }
  }
  yield sequences;
}

async function* dumpServer(pool: pg.Pool): AsyncGenerator<string> {
  const client = await connectForLongWork(pool);
  try {
    // A migration that rewrote a table would hide its rows from an older snapshot. Once the cursors are open, their
    // own locks hold it off, and an instance that only checks its migrations may start.
    await client.query("SELECT pg_advisory_lock_shared($1)", [PRISMA_ADVISORY_LOCK]);
    const snapshot = await openSnapshot(client, false);
    await client.query("SELECT pg_advisory_unlock_shared($1)", [PRISMA_ADVISORY_LOCK]);
    yield* encodeBackup(readSnapshot(client, snapshot));
  } finally {
    // Closing the connection ends its transaction.
    client.release(true);
  }
}

/**
 * The embedded database has one connection, which play needs. At the commit Postgres copies the cursors' rows to
 * temporary files: play waits for that copy alone, and then takes turns with the reading.
 */
async function* dumpEmbedded(pool: pg.Pool): AsyncGenerator<string> {
  const client = await pool.connect();
  let snapshot: Snapshot;
  try {
    snapshot = await openSnapshot(client, true);
    await client.query("COMMIT");
  } catch (error) {
    await client.query("ROLLBACK");
    throw error;
  } finally {
    client.release();
  }
  try {
    yield* encodeBackup(readSnapshot(pool, snapshot));
  } finally {
    await pool.query(snapshot.tables.map(({ cursor }) => `CLOSE ${cursor}`).join(";"));
  }
}

/** The text of a backup, piece by piece. */
export const dumpDatabase = ({ pool, lock }: Connection): AsyncGenerator<string> =>
  lock ? dumpEmbedded(pool) : dumpServer(pool);
