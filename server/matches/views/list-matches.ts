import { z } from "zod";
import type { Caller } from "@/server/accounts/authenticate";
import { type MatchStatus, Prisma } from "@/server/platform/db/generated/client";
import { cutPage, type Order, type PageQuery, pageClauses } from "@/server/platform/db/paging";
import { queryRows } from "@/server/platform/db/rows";
import type { Site } from "@/server/platform/site";
import { after, DAY } from "@/server/platform/time";
import { reportBroken } from "../store/broken";
import { readRow, selectMatches } from "../store/stored-match";
import { summariseMatch } from "./present";
import type { MatchPage, MatchSummary } from "./schemas";

export const SHELVES = ["yourTurn", "waiting", "invited", "cancelled"] as const;

/** How long a cancelled match stays on its shelf, and its invitations are kept so that those invited see it too. */
export const CANCELLED_SHOWN_MS: number = 7 * DAY;

interface ListQuery extends PageQuery {
  readonly status?: MatchStatus;
  readonly shelf?: (typeof SHELVES)[number];
}

const place = z.object({ id: z.string(), at: z.date() });

/** It is the seat's turn, or a live match's clock waits for it to be ready. On one device every turn is the owner's. */
const IS_TO_MOVE = Prisma.sql`m.status = 'playing'
  AND (m.policy->>'device' IS NOT NULL OR (
    (m.turn = s.number OR (NOT s."isReady" AND m.policy->>'deadlines' = 'live'))
    AND NOT m.departures @> jsonb_build_array(jsonb_build_object('seat', s.number))))`;

/** When the turn must be over. A run that has no such moment is put after all others. */
const DUE = Prisma.sql`coalesce(
  CASE WHEN m.policy->>'deadlines' = 'idle' THEN (m.policy->>'closesAt')::timestamptz ELSE m."deadlineAt" END,
  '2200-01-01T00:00:00Z')`;

const isInvited = ({ id, email }: Caller): Prisma.Sql => Prisma.sql`
  m.id IN (SELECT "matchId" FROM "Invitation" WHERE NOT declined AND ("userId" = ${id} OR email = ${email}))
  AND NOT EXISTS (SELECT FROM "Seat" WHERE "matchId" = m.id AND "userId" = ${id})
  AND NOT EXISTS (SELECT FROM "Block" WHERE "blockerId" = ${id} AND "blockedId" = m."hostId")`;

function placesOf(site: Site, caller: Caller, { status, shelf }: ListQuery): Prisma.Sql {
  const ofStatus = (table: Prisma.Sql): Prisma.Sql =>
    status ? Prisma.sql`AND ${table}.status = ${status}::"MatchStatus"` : Prisma.empty;
  const ownSeat = Prisma.sql`s."userId" = ${caller.id} ${ofStatus(Prisma.sql`s`)}`;
  const invited = Prisma.sql`${isInvited(caller)} ${ofStatus(Prisma.sql`m`)}`;
  const seatsWithMatches = Prisma.sql`"Seat" s JOIN "Match" m ON m.id = s."matchId"`;
  switch (shelf) {
    case undefined:
      return Prisma.sql`SELECT s."matchId" AS id, s."listedAt" AS at FROM "Seat" s WHERE ${ownSeat}`;
    case "invited":
      return Prisma.sql`SELECT m.id, m."createdAt" AS at FROM "Match" m WHERE m.status = 'open' AND ${invited}`;
    case "yourTurn":
      return Prisma.sql`
        SELECT m.id, ${DUE} AS at FROM ${seatsWithMatches} WHERE ${ownSeat} AND s.status = 'playing' AND ${IS_TO_MOVE}`;
    case "waiting":
      return Prisma.sql`
        SELECT m.id, s."listedAt" AS at FROM ${seatsWithMatches}
        WHERE ${ownSeat} AND s.status IN ('open', 'playing') AND (${IS_TO_MOVE}) IS NOT TRUE`;
    case "cancelled": {
      const since = after(site.now(), -CANCELLED_SHOWN_MS).toISOString();
      const isRecent = Prisma.sql`s.status = 'cancelled' AND s."listedAt" > ${since}::timestamptz`;
      // A host who cancelled a match need not be told.
      return Prisma.sql`
        SELECT m.id, s."listedAt" AS at FROM ${seatsWithMatches}
        WHERE ${ownSeat} AND ${isRecent} AND (m."cancelCause" = 'host' AND m."hostId" = ${caller.id}) IS NOT TRUE
        UNION ALL
        SELECT m.id, max(s."listedAt") FROM ${seatsWithMatches} WHERE ${isRecent} AND ${invited} GROUP BY m.id`;
    }
  }
}

/** A match that cannot be read is left out, so that it fails alone. */
async function summariseMatches(
  site: Site,
  caller: Caller | null,
  listed: readonly { id: string }[],
): Promise<MatchSummary[]> {
  const summaries: MatchSummary[] = [];
  for (const row of await selectMatches(
    site.pool,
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

/** `places` selects the `id` of each match and the time `at` which it is listed. */
export async function pageOfMatches(
  site: Site,
  caller: Caller | null,
  places: Prisma.Sql,
  page: PageQuery,
  order: Order = "latestFirst",
): Promise<MatchPage> {
  const query = Prisma.sql`SELECT id, at FROM (${places}) places ${pageClauses(page, order)}`;
  const { rows, nextCursor } = cutPage(await queryRows(site.pool, place, query), page);
  return { items: await summariseMatches(site, caller, rows), nextCursor };
}

/** By when each match was joined, started or ended; but on the `yourTurn` shelf the most urgent comes first. */
export const listMatches = (site: Site, caller: Caller, query: ListQuery): Promise<MatchPage> =>
  pageOfMatches(
    site,
    caller,
    placesOf(site, caller, query),
    query,
    query.shelf === "yourTurn" ? "earliestFirst" : "latestFirst",
  );

/** The matches with others in which it is the caller's turn, the most urgent first. */
export async function listWaiting({ pool }: Site, caller: Pick<Caller, "id">): Promise<string[]> {
  const query = Prisma.sql`
    SELECT m.id FROM "Seat" s JOIN "Match" m ON m.id = s."matchId"
    WHERE s."userId" = ${caller.id} AND s.status = 'playing' AND m.policy->>'deadlines' <> 'idle'
      AND m.policy->>'device' IS NULL AND ${IS_TO_MOVE}
    ORDER BY m."deadlineAt", m.id`;
  return (await queryRows(pool, place.pick({ id: true }), query)).map(({ id }) => id);
}
