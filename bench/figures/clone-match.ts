import pg from "pg";
import { connectForLongWork } from "@/server/platform/db/time-limits";

interface Column {
  readonly name: string;
  readonly type: string;
  readonly isForeign: boolean;
  /** It holds a match's id. */
  readonly isLink: boolean;
}

interface MatchTable {
  readonly name: string;
  /** Without those that the database fills in. */
  readonly columns: readonly Column[];
  readonly uniqueKeys: readonly (readonly string[])[];
}

const quote = pg.escapeIdentifier;

const LIST_TABLES = `
  SELECT relname AS name,
    (SELECT json_agg(json_build_object('name', attname, 'type', format_type(atttypid, NULL),
       'isForeign', EXISTS (SELECT FROM pg_constraint WHERE conrelid = c.oid AND contype = 'f' AND attnum = ANY(conkey)),
       'isLink', CASE WHEN relname = 'Match' THEN attname = 'id' ELSE attname = 'matchId' OR EXISTS (
         SELECT FROM pg_constraint WHERE conrelid = c.oid AND confrelid = '"Match"'::regclass AND attnum = ANY(conkey)
       ) END) ORDER BY attnum)
     FROM pg_attribute WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
       AND pg_get_serial_sequence(c.oid::regclass::text, attname) IS NULL) AS columns,
    (SELECT coalesce(json_agg((SELECT json_agg(attname) FROM pg_attribute
       WHERE attrelid = c.oid AND attnum = ANY(indkey))), '[]')
     FROM pg_index WHERE indrelid = c.oid AND indisunique AND indexprs IS NULL) AS "uniqueKeys"
  FROM pg_class c WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace`;

/** The links to the match, and one text column of each unique key that they would leave as it was. */
function columnsToVary({ columns, uniqueKeys }: MatchTable): Set<Column> {
  const varied = new Set(columns.filter(({ isLink }) => isLink));
  for (const key of uniqueKeys) {
    const members = columns.filter(({ name }) => key.includes(name));
    if (members.length < key.length || members.some((column) => varied.has(column))) continue;
    const free = members.find(({ type, isForeign }) => !isForeign && /^(text|character varying|uuid)$/.test(type));
    if (free) varied.add(free);
  }
  return varied;
}

function copyStatement(table: MatchTable): string {
  const varied = columnsToVary(table);
  // A hash, so that the copies scatter through each index as real ids do.
  const values = table.columns.map((column) => {
    const hash = `md5(${quote(column.name)}::text || copy_number)`;
    if (!varied.has(column)) return quote(column.name);
    return column.type === "uuid" ? `${hash}::uuid` : `left(${hash}, 16)`;
  });
  const links = table.columns.filter(({ isLink }) => isLink).map(({ name }) => quote(name));
  return `INSERT INTO ${quote(table.name)} (${table.columns.map(({ name }) => quote(name)).join()})
    SELECT ${values.join()} FROM ${quote(table.name)}, generate_series(1, $2::int) copy_number
    WHERE $1 IN (${links.join()})`;
}

/** Copies a match's row, and the rows that point to it in whatever tables there are. Returns how many it made. */
export async function cloneMatch(pool: pg.Pool, id: string, copies: number): Promise<number> {
  const client = await connectForLongWork(pool);
  try {
    // Foreign keys go unchecked, which is quicker and lets the tables come in any order.
    await client.query("SET session_replication_role = replica");
    const { rows: tables } = await client.query<MatchTable>(LIST_TABLES);
    let made = 0;
    for (const table of tables.filter(({ columns }) => columns.some(({ isLink }) => isLink))) {
      const { rowCount } = await client.query(copyStatement(table), [id, copies]);
      // As autovacuum would have, on a site that had grown this far.
      if (rowCount) await client.query(`VACUUM ANALYZE ${quote(table.name)}`);
      made += rowCount ?? 0;
    }
    return made;
  } finally {
    client.release(true);
  }
}
