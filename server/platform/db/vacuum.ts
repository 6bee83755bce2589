import { z } from "zod";
import type { Site } from "../site";
import { Prisma } from "./generated/client";
import { queryRows } from "./rows";

/** The embedded database has no autovacuum. This goes table by table, so that play waits for one table at most. */
export async function vacuumEmbedded({ db, pool, lock }: Site): Promise<void> {
  if (!lock) return;
  // A crash resets the counts of dead rows, so the site's own tables are chosen by their size.
  const tables = await queryRows(
    db,
    z.object({ name: z.string(), needsAnalysis: z.boolean() }),
    Prisma.sql`
      SELECT relid::regclass::text AS name, coalesce(last_analyze < now() - interval '1 day', true) AS "needsAnalysis"
      FROM pg_stat_all_tables JOIN pg_class ON oid = relid
      WHERE relkind = 'r' AND (n_dead_tup > 1000 OR age(relfrozenxid) > 100000000
        OR schemaname = current_schema() AND pg_table_size(relid) > 65536)`,
  );
  for (const { name, needsAnalysis } of tables) await pool.query(`VACUUM ${needsAnalysis ? "ANALYZE" : ""} ${name}`);
}
