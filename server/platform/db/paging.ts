import { message } from "@/messages/message";
import { Refusal } from "../errors";
import { Prisma } from "./generated/client";

// Lists that are ordered by a time and an id. A cursor names the last row of the page before.

export interface PageQuery {
  readonly cursor?: string | null;
  readonly limit: number;
}

interface Place {
  readonly at: Date;
  readonly id: string;
}

const ORDERS = {
  latestFirst: { follows: Prisma.sql`<`, sort: Prisma.sql`at DESC, id DESC` },
  earliestFirst: { follows: Prisma.sql`>`, sort: Prisma.sql`at, id` },
};
export type Order = keyof typeof ORDERS;

const makeCursor = ({ at, id }: Place): string => `${at.getTime()}_${id}`;

export function parseCursor(cursor: string): Place {
  const [, time, id] = /^(\d{1,13})_(\w+)$/.exec(cursor) ?? [];
  if (time && id) return { at: new Date(Number(time)), id };
  throw new Refusal(
    "BAD_REQUEST",
    message("lobby:refusal.badCursor"),
    "cursor must be the nextCursor of an earlier page.",
  );
}

/** Ends a query whose rows have `at` and `id`. It selects one row more than the page, for `cutPage`. */
export function pageClauses({ cursor, limit }: PageQuery, order: Order = "latestFirst"): Prisma.Sql {
  const { follows, sort } = ORDERS[order];
  const last = cursor ? parseCursor(cursor) : null;
  const where = last
    ? Prisma.sql`WHERE (at, id) ${follows} (${last.at.toISOString()}::timestamptz, ${last.id})`
    : Prisma.empty;
  return Prisma.sql`${where} ORDER BY ${sort} LIMIT ${limit + 1}`;
}

/** A row beyond the limit shows that there is a next page. */
export function cutPage<Row extends Place>(
  found: readonly Row[],
  { limit }: PageQuery,
): { rows: Row[]; nextCursor: string | null } {
  const rows = found.slice(0, limit);
  const last = rows.at(-1);
  return { rows, nextCursor: last && found.length > limit ? makeCursor(last) : null };
}
