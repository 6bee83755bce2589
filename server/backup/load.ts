import pg from "pg";
import { listForeignKeys, listTables, type Table } from "./catalogue";
import type { Entry, Row } from "./format";

const ROWS_AT_ONCE = 1000;
const CHARACTERS_AT_ONCE = 4_000_000;
const quote = pg.escapeIdentifier;

/** A statement that inserts the rows of a JSON array. */
function insertInto(tables: readonly Table[], name: string, columns: readonly string[]): string {
  const table = tables.find((candidate) => candidate.name === name);
  const values = columns.map((column, index) => {
    const type = table?.columns.find((candidate) => candidate.name === column)?.type;
    if (!type) throw new Error(`it holds ${name}.${column}, which its migrations do not make`);
    return `(line->>${index})::${type}`;
  });
  return `INSERT INTO ${quote(name)} (${columns.map(quote).join()}) OVERRIDING SYSTEM VALUE
    SELECT ${values.join()} FROM jsonb_array_elements($1::jsonb) line`;
}

async function insertAll(client: pg.ClientBase, tables: Table[], entries: AsyncIterable<Entry>): Promise<void> {
  let insert = "";
  const rows: Row[] = [];
  let characters = 0;
  const flush = async (): Promise<void> => {
    characters = 0;
    if (rows.length > 0) await client.query(insert, [JSON.stringify(rows.splice(0))]);
  };
  for await (const entry of entries) {
    if (Array.isArray(entry)) {
      for (const value of entry) characters += value?.length ?? 0;
      if (rows.push(entry) === ROWS_AT_ONCE || characters > CHARACTERS_AT_ONCE) await flush();
    } else if ("table" in entry) {
      await flush();
      insert = insertInto(tables, entry.table, entry.columns);
    } else {
      await client.query("SELECT setval($1, $2)", [quote(entry.sequence), entry.lastValue]);
    }
  }
  await flush();
}

/**
 * Fills freshly migrated tables. Foreign keys are taken off and put back, which checks them: no order of tables would
 * do for those that refer to themselves or to each other. Triggers are off, as their effects are in the rows already.
 */
export async function loadEntries(client: pg.ClientBase, entries: AsyncIterable<Entry>): Promise<void> {
  const tables = await listTables(client);
  const keys = await listForeignKeys(client);
  for (const { table, name } of keys) await client.query(`ALTER TABLE ${quote(table)} DROP CONSTRAINT ${quote(name)}`);
  for (const { name } of tables) {
    // A migration may have inserted rows, which the backup has too.
    await client.query(`ALTER TABLE ${quote(name)} DISABLE TRIGGER USER; DELETE FROM ${quote(name)}`);
  }
  await insertAll(client, tables, entries);
  for (const { name } of tables) {
    await client.query(`ALTER TABLE ${quote(name)} ENABLE TRIGGER USER; ANALYZE ${quote(name)}`);
  }
  for (const { table, name, definition } of keys) {
    await client.query(`ALTER TABLE ${quote(table)} ADD CONSTRAINT ${quote(name)} ${definition}`);
  }
}
