import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import pg from "pg";
import { messageOf, SetupError } from "../errors";
import { packageRoot } from "../paths";
import { connectForLongWork } from "./time-limits";

// Prisma's own migration engine is a download that may be unreachable. This keeps its table, checksums and lock,
// so `prisma migrate` agrees with what is done here.
export const PRISMA_ADVISORY_LOCK = 72707369;

const CREATE_HISTORY = `CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
  id VARCHAR(36) PRIMARY KEY,
  checksum VARCHAR(64) NOT NULL,
  finished_at TIMESTAMPTZ,
  migration_name VARCHAR(255) NOT NULL,
  logs TEXT,
  rolled_back_at TIMESTAMPTZ,
  started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
  applied_steps_count INTEGER NOT NULL DEFAULT 0
)`;

export const migrationsFolder: string = path.join(packageRoot, "prisma", "migrations");

export interface Migration {
  readonly name: string;
  readonly sql: string;
  readonly checksum: string;
}

export function readMigrations(): Migration[] {
  const folders = readdirSync(migrationsFolder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders
    .map((folder) => folder.name)
    .sort()
    .map((name) => {
      const sql = readFileSync(path.join(migrationsFolder, name, "migration.sql"), "utf8").replaceAll("\r\n", "\n");
      return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
    });
}

async function findPending(client: pg.PoolClient): Promise<Migration[]> {
  const known = readMigrations();
  const { rows: applied } = await client.query<{ name: string; checksum: string }>(
    `SELECT migration_name AS name, checksum FROM "_prisma_migrations"
     WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL`,
  );
  for (const { name, checksum } of applied) {
    const migration = known.find((candidate) => candidate.name === name);
    if (!migration) throw new SetupError(`The database comes from a newer Afterimage (${name}); upgrade this one.`);
    if (migration.checksum !== checksum) {
      throw new SetupError(
        `The migration ${name} differs from the one that this database was given; restore the file.`,
      );
    }
  }
  return known.filter(({ name }) => !applied.some((row) => row.name === name));
}

export async function applyMigrations(client: pg.ClientBase, migrations: readonly Migration[]): Promise<void> {
  for (const { name, sql, checksum } of migrations) {
    await client.query(sql);
    await client.query(
      `INSERT INTO "_prisma_migrations" (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksum, name],
    );
  }
}

async function requireUnicode(client: pg.ClientBase): Promise<void> {
  const { rows } = await client.query<{ server_encoding: string }>("SHOW server_encoding");
  const encoding = rows[0]?.server_encoding;
  // SQL_ASCII stores the bytes that it is given, so it keeps every script too.
  if (encoding === "UTF8" || encoding === "SQL_ASCII") return;
  throw new SetupError(
    `The database's encoding is ${encoding}, which cannot hold every name; make one with createdb --encoding=UTF8 --template=template0, and move any data there with afterimage backup and restore.`,
  );
}

/** Makes what the first migration needs: the schema, and the table of migrations. */
export async function prepareSchema(client: pg.ClientBase, schema: string): Promise<void> {
  await requireUnicode(client);
  // CREATE SCHEMA IF NOT EXISTS would need a privilege even where the schema exists.
  const { rowCount } = await client.query("SELECT FROM pg_namespace WHERE nspname = $1", [schema]);
  if (rowCount === 0) await client.query(`CREATE SCHEMA ${pg.escapeIdentifier(schema)}`);
  await client.query(CREATE_HISTORY);
}

/** Applies all that is pending, or nothing. */
export async function migrate(pool: pg.Pool, schema = "public"): Promise<void> {
  const client = await connectForLongWork(pool);
  try {
    await client.query("BEGIN");
    await client.query("SELECT pg_advisory_xact_lock($1)", [PRISMA_ADVISORY_LOCK]);
    await prepareSchema(client, schema);
    await applyMigrations(client, await findPending(client));
    await client.query("COMMIT");
  } catch (error) {
    throw error instanceof SetupError ? error : new SetupError(`Cannot migrate the database: ${messageOf(error)}.`);
  } finally {
    // Closing rolls back whatever is not committed.
    client.release(true);
  }
}
