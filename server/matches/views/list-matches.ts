import type { Caller } from "@/server/accounts/authenticate";
import { type MatchStatus, Prisma } from "@/server/platform/db/generated/client";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { reportBroken } from "../store/broken";
import { readRow, selectMatches } from "../store/stored-match";
import { summariseMatch } from "./present";
import type { MatchPage, MatchSummary } from "./schemas";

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

export function afterCursor(cursor: string | null | undefined): Prisma.Sql {
  if (!cursor) return Prisma.empty;
  const [, time, id] = /^(\d{1,13})_(\w+)$/.exec(cursor) ?? [];
  if (!time) throw new Refusal("BAD_REQUEST", "cursor must be the nextCursor of an earlier page.");
  return Prisma.sql`WHERE (at, id) < (${new Date(Number(time)).toISOString()}::timestamptz, ${id})`;
}

/** It is the seat's turn, or a live match's clock waits for it to be ready. */
const IS_TO_MOVE = Prisma.sql`m.status = 'playing'
  AND (m.turn = s.number OR (NOT s."isReady" AND m.policy->>'deadlines' = 'live'))
  AND NOT m.departures @> jsonb_build_array(jsonb_build_object('seat', s.number))`;

function placesOf(caller: Caller, { status, shelf }: ListQuery): Prisma.Sql {
  const withStatus = status ? Prisma.sql`AND s.status = ${status}::"MatchStatus"` : Prisma.empty;
  if (shelf === "invited") {
    return Prisma.sql`
      SELECT s.id, s."createdAt" AS at FROM "Match" s
      WHERE s.id IN (
        SELECT "matchId" FROM "Invitation" WHERE NOT declined AND ("userId" = ${caller.id} OR email = ${caller.email})
      ) AND NOT EXISTS (SELECT FROM "Seat" WHERE "matchId" = s.id AND "userId" = ${caller.id}) ${withStatus}
      AND NOT EXISTS (SELECT FROM "Block" WHERE "blockerId" = ${caller.id} AND "blockedId" = s."hostId")`;
  }
  const onShelf = shelf
    ? Prisma.sql`AND s.status IN ('open', 'playing')
        AND EXISTS (SELECT FROM "Match" m WHERE m.id = s."matchId" AND ${IS_TO_MOVE}) = ${shelf === "yourTurn"}`
    : Prisma.empty;
  return Prisma.sql`
    SELECT s."matchId" AS id, s."listedAt" AS at FROM "Seat" s WHERE s."userId" = ${caller.id} ${withStatus} ${onShelf}`;
}

/** A match that cannot be read is left out, so that it fails alone. */
export async function summariseMatches(
  site: Site,
  caller: Caller | null,
  listed: readonly { id: string }[],
): Promise<MatchSummary[]> {
  const summaries: MatchSummary[] = [];
  for (const row of await selectMatches(
    site.db,
    listed.map(({ id }) => id),
  )) {
    try {
      summaries.push(summariseMatch(readRow(row), caller, site.now()));
    } catch (error) {
      await reportBroken(site, row.id, error);
    }
  }
  return summaries;
}

/** `places` selects the `id` of each match and the time `at` which it is listed. The newest come first. */
export async function pageOfMatches(
  site: Site,
  caller: Caller,
  places: Prisma.Sql,
  { cursor, limit }: Pick<ListQuery, "cursor" | "limit">,
): Promise<MatchPage> {
  const found = await site.db.$queryRaw<Place[]>`
    SELECT id, at FROM (${places}) places ${afterCursor(cursor)} ORDER BY at DESC, id DESC LIMIT ${limit + 1}`;
  const page = found.slice(0, limit);
  const last = page.at(-1);
  return {
    items: await summariseMatches(site, caller, page),
    nextCursor: last && found.length > page.length ? makeCursor(last) : null,
  };
}

/** By when each match was joined, started or ended. */
export const listMatches = (site: Site, caller: Caller, query: ListQuery): Promise<MatchPage> =>
  pageOfMatches(site, caller, placesOf(caller, query), query);

/** The matches with others in which it is the caller's turn, the most urgent first. */
export async function listWaiting({ db }: Site, caller: Caller): Promise<string[]> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT m.id FROM "Seat" s JOIN "Match" m ON m.id = s."matchId"
    WHERE s."userId" = ${caller.id} AND s.status = 'playing' AND m.policy->>'deadlines' <> 'idle' AND ${IS_TO_MOVE}
    ORDER BY m."deadlineAt", m.id`;
  return rows.map(({ id }) => id);
}
