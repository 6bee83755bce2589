import type { Caller } from "../accounts/authenticate";
import type { Db } from "../db/database";
import { type MatchStatus, Prisma } from "../db/generated/client";
import { Refusal } from "../errors";
import { summariseMatch } from "./present";
import type { MatchPage } from "./schemas";
import { findMatches } from "./stored-match";

export const SHELVES = ["yourTurn", "waiting", "invited"] as const;

interface ListQuery {
  readonly status?: MatchStatus;
  readonly shelf?: (typeof SHELVES)[number];
  readonly cursor?: string | null;
  readonly limit: number;
}

interface Place {
  readonly id: string;
  readonly at: Date;
}

const makeCursor = ({ at, id }: Place): string => `${at.getTime()}_${id}`;

function afterCursor(cursor: string | null | undefined): Prisma.Sql {
  if (!cursor) return Prisma.empty;
  const [, time, id] = /^(\d{1,13})_(\w+)$/.exec(cursor) ?? [];
  if (!time) throw new Refusal("BAD_REQUEST", "cursor must be the nextCursor of an earlier page.");
  return Prisma.sql`WHERE (at, id) < (${new Date(Number(time)).toISOString()}::timestamptz, ${id})`;
}

function placesOf(caller: Caller, { status, shelf }: ListQuery): Prisma.Sql {
  const withStatus = status ? Prisma.sql`AND s.status = ${status}::"MatchStatus"` : Prisma.empty;
  if (shelf === "invited") {
    return Prisma.sql`
      SELECT s.id, s."createdAt" AS at FROM "Match" s
      WHERE s.id IN (
        SELECT "matchId" FROM "Invitation" WHERE NOT declined AND ("userId" = ${caller.id} OR email = ${caller.email})
      ) AND NOT EXISTS (SELECT FROM "Seat" WHERE "matchId" = s.id AND "userId" = ${caller.id}) ${withStatus}`;
  }
  const onShelf = shelf
    ? Prisma.sql`AND s.status IN ('open', 'playing')
        AND coalesce((SELECT turn FROM "Match" WHERE id = s."matchId") = s.number, false) = ${shelf === "yourTurn"}`
    : Prisma.empty;
  return Prisma.sql`
    SELECT s."matchId" AS id, s."listedAt" AS at FROM "Seat" s WHERE s."userId" = ${caller.id} ${withStatus} ${onShelf}`;
}

/** Newest first, by when each match was joined, started or ended. */
export async function listMatches(db: Db, caller: Caller, query: ListQuery): Promise<MatchPage> {
  const places = await db.$queryRaw<Place[]>`
    SELECT id, at FROM (${placesOf(caller, query)}) places ${afterCursor(query.cursor)}
    ORDER BY at DESC, id DESC LIMIT ${query.limit + 1}`;
  const page = places.slice(0, query.limit);
  const last = page.at(-1);
  const matches = await findMatches(
    db,
    page.map(({ id }) => id),
  );
  return {
    items: matches.map((match) => summariseMatch(match, caller)),
    nextCursor: last && places.length > page.length ? makeCursor(last) : null,
  };
}
