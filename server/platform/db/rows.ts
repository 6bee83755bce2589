import type { z } from "zod";
import type { Db } from "./database";
import type { Prisma } from "./generated/client";

/** For what Prisma's own queries cannot say, or say too slowly. The compiler knows nothing of such rows, so each is checked. */
export async function queryRows<Row>(db: Db, row: z.ZodType<Row>, query: Prisma.Sql): Promise<Row[]> {
  return (await db.$queryRaw<unknown[]>(query)).map((found) => row.parse(found));
}
