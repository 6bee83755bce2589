import { createHash } from "node:crypto";
import pg from "pg";
import type { z } from "zod";
import type { Prisma } from "./generated/client";

/**
 * `site.pool` spares a statement Prisma's own work, which is most of what it costs. It is for those that every turn
 * runs. The driver gives `bigint` and `numeric` as text, and its errors have Postgres's codes rather than Prisma's.
 */
export type Queryable = Prisma.TransactionClient | pg.Pool;

/** A statement with a name is prepared once for each connection. */
export const nameStatement = (sql: string): string => createHash("sha1").update(sql).digest("base64url");

export async function queryUnchecked<Row extends object>(db: Queryable, query: Prisma.Sql): Promise<Row[]> {
  if (!(db instanceof pg.Pool)) return db.$queryRaw<Row[]>(query);
  const { text, values } = query;
  return (await db.query<Row>({ name: nameStatement(text), text, values })).rows;
}

/** For what Prisma's own queries cannot say, or say too slowly. The compiler knows nothing of such rows, so each is checked. */
export async function queryRows<Row>(db: Queryable, row: z.ZodType<Row>, query: Prisma.Sql): Promise<Row[]> {
  return (await queryUnchecked(db, query)).map((found) => row.parse(found));
}

/** Returns how many rows it wrote or selected. */
export async function execute(pool: pg.Pool, { text, values }: Prisma.Sql): Promise<number> {
  return (await pool.query({ name: nameStatement(text), text, values })).rowCount ?? 0;
}
