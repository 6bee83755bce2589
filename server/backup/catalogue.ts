import type pg from "pg";

// What the database says of itself, so that a new table or column needs no change to backups.

type Queryable = Pick<pg.ClientBase, "query">;

export const HISTORY_TABLE = "_prisma_migrations";

export interface Table {
  readonly name: string;
  /** Without generated columns, which the database fills in itself. */
  readonly columns: readonly { readonly name: string; readonly type: string }[];
}

export interface ForeignKey {
  readonly table: string;
  readonly name: string;
  readonly definition: string;
}

export interface SchemaObject {
  readonly kind: "TABLE" | "VIEW" | "MATERIALIZED VIEW" | "SEQUENCE" | "TYPE" | "ROUTINE";
  readonly name: string;
  /** As a DROP statement names it. */
  readonly reference: string;
}

const SCHEMA = "(SELECT oid FROM pg_namespace WHERE nspname = current_schema())";

const notOfExtension = (oid: string): string =>
  `NOT EXISTS (SELECT FROM pg_depend WHERE objid = ${oid} AND deptype = 'e')`;

/** All but the history of migrations, by name. */
export async function listTables(client: Queryable): Promise<Table[]> {
  const { rows } = await client.query<Table>(`
    SELECT c.relname AS name,
      json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) ORDER BY attnum) AS columns
    FROM pg_class c JOIN pg_attribute ON attrelid = c.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
    WHERE relnamespace = ${SCHEMA} AND relkind = 'r' AND relname <> '${HISTORY_TABLE}' AND ${notOfExtension("c.oid")}
    GROUP BY c.relname ORDER BY c.relname`);
  return rows;
}

export async function listForeignKeys(client: Queryable): Promise<ForeignKey[]> {
  const { rows } = await client.query<ForeignKey>(`
    SELECT relname AS table, conname AS name, pg_get_constraintdef(k.oid) AS definition
    FROM pg_constraint k JOIN pg_class c ON c.oid = conrelid WHERE contype = 'f' AND connamespace = ${SCHEMA}`);
  return rows;
}

/** Those that have been drawn from. */
export async function listSequences(client: Queryable): Promise<{ sequence: string; lastValue: string }[]> {
  const { rows } = await client.query(`
    SELECT sequencename AS sequence, last_value::text AS "lastValue" FROM pg_sequences
    WHERE schemaname = current_schema() AND last_value IS NOT NULL ORDER BY 1`);
  return rows;
}

export async function listObjects(client: Queryable): Promise<SchemaObject[]> {
  const { rows } = await client.query<SchemaObject>(`
    SELECT kind, name, reference FROM (
      SELECT oid, relnamespace AS schema, relname AS name, oid::regclass::text AS reference,
        CASE relkind WHEN 'v' THEN 'VIEW' WHEN 'm' THEN 'MATERIALIZED VIEW' WHEN 'S' THEN 'SEQUENCE' ELSE 'TABLE' END AS kind
      FROM pg_class WHERE relkind IN ('r', 'p', 'v', 'm', 'S')
      UNION ALL SELECT oid, typnamespace, typname, oid::regtype::text, 'TYPE' FROM pg_type WHERE typtype IN ('e', 'd')
      UNION ALL SELECT oid, pronamespace, proname, oid::regprocedure::text, 'ROUTINE' FROM pg_proc
    ) object WHERE schema = ${SCHEMA} AND ${notOfExtension("object.oid")}`);
  return rows;
}

/** Empty for a database that has never been migrated. */
export async function listAppliedMigrations(client: Queryable): Promise<{ name: string; checksum: string }[]> {
  const history = await client.query("SELECT WHERE to_regclass($1) IS NOT NULL", [HISTORY_TABLE]);
  if (history.rows.length === 0) return [];
  const { rows } = await client.query(`
    SELECT migration_name AS name, checksum FROM ${HISTORY_TABLE}
    WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL ORDER BY 1`);
  return rows;
}
