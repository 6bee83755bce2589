import { z } from "zod";
import type { Caller } from "@/server/accounts/authenticate";
import { isOpenToDesigner } from "@/server/history/designer-access";
import { isBlockedWith } from "@/server/people/blocks";
import type { Db } from "@/server/platform/db/database";
import { Prisma } from "@/server/platform/db/generated/client";
import { cutPage, type PageQuery, pageClauses } from "@/server/platform/db/paging";
import { queryRows } from "@/server/platform/db/rows";
import type { Site } from "@/server/platform/site";
import { requireOwnVersion, type VariantVersion } from "../variants/access";
import {
  type Averages,
  answers,
  averages,
  type FeedbackNews,
  feedbackNews,
  QUESTIONS,
  type ResponsePage,
} from "./schemas";

const MOST_NEWS = 10;

/** Nothing is shown of what somebody said who is suspended, or has a block with the owner. */
const isShownTo = (owner: Caller): Prisma.Sql =>
  Prisma.sql`u."suspendedAt" IS NULL AND NOT ${isBlockedWith(owner.id, Prisma.sql`u.id`)}`;

/**
 * Each person counts once, with the mean of their answers, and the owner not at all. Blocks change nothing here, or an
 * owner could choose whose ratings count.
 */
export async function averageRatings(db: Db, { id, variant }: VariantVersion): Promise<Averages> {
  const columns = QUESTIONS.map((question) => Prisma.raw(`"${question}"`));
  const ofEach = columns.map((column) => Prisma.sql`avg(${column}) AS ${column}`);
  const ofAll = columns.map(
    (column) => Prisma.sql`json_build_object('mean', avg(${column})::float8, 'players', count(${column})) AS ${column}`,
  );
  const query = Prisma.sql`
    SELECT ${Prisma.join(ofAll)} FROM (
      SELECT ${Prisma.join(ofEach)} FROM "Feedback" f JOIN "User" u ON u.id = f."userId"
      WHERE f."rulesetId" = ${id} AND u.id <> ${variant.ownerId} AND u."suspendedAt" IS NULL GROUP BY u.id
    ) people`;
  return averages.parse((await db.$queryRaw<unknown[]>(query))[0]);
}

const responseRow = answers.extend({
  id: z.string(),
  name: z.string(),
  at: z.date(),
  isNew: z.boolean(),
  matchId: z.string().nullable(),
});

/** The most recently changed come first. */
export async function listResponses(
  site: Site,
  owner: Caller,
  { rulesetId, ...page }: PageQuery & { readonly rulesetId: string },
): Promise<ResponsePage> {
  await requireOwnVersion(site.db, owner, rulesetId);
  const query = Prisma.sql`
    SELECT * FROM (
      SELECT f.id, f."updatedAt" AS at, f.fun, f.clarity, f.length, f.comment, f."isNew", u.name,
        (SELECT m.id FROM "Match" m WHERE m.id = f."matchId" AND ${isOpenToDesigner(site, owner)}) AS "matchId"
      FROM "Feedback" f JOIN "User" u ON u.id = f."userId" WHERE f."rulesetId" = ${rulesetId} AND ${isShownTo(owner)}
    ) responses ${pageClauses(page)}`;
  const { rows, nextCursor } = cutPage(await queryRows(site.db, responseRow, query), page);
  return { items: rows.map((row) => ({ ...row, at: row.at.toISOString() })), nextCursor };
}

/** What has been changed after `upTo` stays new. */
export async function markRead({ db }: Site, owner: Caller, rulesetId: string, upTo: Date): Promise<void> {
  await requireOwnVersion(db, owner, rulesetId);
  await db.feedback.updateMany({ where: { rulesetId, isNew: true, updatedAt: { lte: upTo } }, data: { isNew: false } });
}

/** The caller's versions that have new feedback, the most recent first. */
export function listNews({ db }: Site, owner: Caller): Promise<FeedbackNews> {
  const query = Prisma.sql`
    SELECT v.id AS "variantId", r.id AS "rulesetId", v.name, r.version, count(*)::int AS count
    FROM "Variant" v JOIN "Feedback" f ON f."variantId" = v.id AND f."isNew"
      JOIN "Ruleset" r ON r.id = f."rulesetId" JOIN "User" u ON u.id = f."userId"
    WHERE v."ownerId" = ${owner.id} AND ${isShownTo(owner)}
    GROUP BY v.id, r.id ORDER BY max(f."updatedAt") DESC, r.id LIMIT ${MOST_NEWS}`;
  return queryRows(db, feedbackNews.element, query);
}
