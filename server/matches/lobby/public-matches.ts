import { z } from "zod";
import type { Caller } from "@/server/accounts/authenticate";
import { findBlocked } from "@/server/people/blocks";
import { Prisma } from "@/server/platform/db/generated/client";
import type { PageQuery } from "@/server/platform/db/paging";
import type { Site } from "@/server/platform/site";
import { pageOfMatches } from "../views/list-matches";
import { type MatchPage, matchSummary } from "../views/schemas";

const NEWEST = 50;

export const PUBLIC_STATUSES = ["open", "playing"] as const;

export const newestPublicMatches = z.object({ open: z.array(matchSummary), playing: z.array(matchSummary) });

/** A seat is neither taken nor held, and the user could take it. Prisma cannot compare a column with counts. */
export const hasSeatFor = (userId: string): Prisma.Sql => Prisma.sql`
  AND m."seatCount" > (SELECT count(*) FROM "Seat" WHERE "matchId" = m.id)
    + (SELECT count(*) FROM "Invitation" WHERE "matchId" = m.id AND NOT declined)
  AND NOT ${userId} = ANY (m."removedIds")
  AND NOT EXISTS (
    SELECT FROM "Seat" s JOIN "User" u ON u.id = s."userId" WHERE s."matchId" = m.id AND u."suspendedAt" IS NOT NULL
  )`;

/** Those that have a seat to offer, or those that can be watched. The newest come first. */
export async function listPublicMatches(
  site: Site,
  caller: Caller | null,
  query: PageQuery & { readonly status: (typeof PUBLIC_STATUSES)[number] },
): Promise<MatchPage> {
  const blocked = caller ? await findBlocked(site.db, caller.id) : [];
  const places = Prisma.sql`
    SELECT m.id, m."createdAt" AS at FROM "Match" m
    WHERE m."isPublic" AND m.status = ${query.status}::"MatchStatus"
      AND NOT EXISTS (SELECT FROM "Seat" WHERE "matchId" = m.id AND "userId" = ANY (${blocked}::text[]))
      ${query.status === "open" ? hasSeatFor(caller?.id ?? "") : Prisma.empty}`;
  return pageOfMatches(site, caller, places, query);
}

export async function listNewestPublicMatches(
  site: Site,
  caller: Caller | null,
): Promise<z.infer<typeof newestPublicMatches>> {
  const open = await listPublicMatches(site, caller, { status: "open", limit: NEWEST });
  const playing = await listPublicMatches(site, caller, { status: "playing", limit: NEWEST });
  return { open: open.items, playing: playing.items };
}
