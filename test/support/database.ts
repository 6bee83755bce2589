import type { Site } from "@/server/platform/site";

/** Every row of the tables named, or of all tables, as text. */
export async function dumpTables({ pool }: Site, tables?: readonly string[]): Promise<string> {
  const all = await pool.query<{ name: string }>("SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'");
  const selects = (tables ?? all.rows.map(({ name }) => name)).map((name) => `SELECT t::text AS line FROM "${name}" t`);
  const { rows } = await pool.query<{ line: string }>(`${selects.join(" UNION ALL ")} ORDER BY line`);
  return rows.map(({ line }) => line).join("\n");
}
