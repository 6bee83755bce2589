import pg from "pg";
import type { Migration } from "@/server/platform/db/migrate";
import { SetupError } from "@/server/platform/errors";
import { HISTORY_TABLE, listAppliedMigrations, listObjects, type SchemaObject } from "./catalogue";

/** A site that has only been started holds rulesets and bookkeeping, but nothing in these. */
const SIGNS_OF_USE = { User: "accounts", Match: "matches" };

const notEmpty = (contents: string): SetupError =>
  new SetupError(`The database is not empty (it holds ${contents}); restore into a new one.`);

/** Drops all that migrations have made, so that a backup's own can be applied. Refuses a database that is in use. */
export async function clearEmptyDatabase(client: pg.ClientBase, known: readonly Migration[]): Promise<void> {
  let appliedSql = "";
  for (const { name } of await listAppliedMigrations(client)) {
    const migration = known.find((candidate) => candidate.name === name);
    if (!migration) throw notEmpty("the tables of a newer Afterimage or of another program");
    appliedSql += migration.sql;
  }
  const isOurs = ({ kind, name }: SchemaObject): boolean =>
    name === HISTORY_TABLE ||
    appliedSql.includes(pg.escapeIdentifier(name)) ||
    // Prisma quotes every name, but it writes no functions.
    (kind === "ROUTINE" && appliedSql.includes(` ${name}(`));

  const objects = await listObjects(client);
  const tables = objects.filter(({ kind }) => kind === "TABLE");
  const foreign = tables.find((table) => !isOurs(table));
  if (foreign) throw notEmpty(`the table ${foreign.reference}`);
  for (const [name, contents] of Object.entries(SIGNS_OF_USE)) {
    const table = tables.find((candidate) => candidate.name === name);
    if (!table) continue;
    const hasRows = async (): Promise<boolean> =>
      (await client.query(`SELECT FROM ${table.reference} LIMIT 1`)).rows.length > 0;
    // First without the lock, which would stall a site in use; then with it, so that nobody signs up in between.
    if (await hasRows()) throw notEmpty(contents);
    await client.query(`LOCK TABLE ${table.reference}`);
    if (await hasRows()) throw notEmpty(contents);
  }
  for (const { kind, reference } of objects.filter(isOurs)) {
    await client.query(`DROP ${kind} IF EXISTS ${reference} CASCADE`);
  }
}
