import type { Caller } from "@/server/accounts/authenticate";
import type { Db } from "@/server/platform/db/database";
import type { Prisma, Variant } from "@/server/platform/db/generated/client";
import { cutPage, type PageQuery, parseCursor } from "@/server/platform/db/paging";
import { IN_GOOD_STANDING, isWorkshopOpen } from "@/server/rulesets/access";
import { QUOTAS } from "./quotas";
import type { VariantPage, VariantSummary } from "./schemas";

export const WITH_OWNER = { owner: { select: { name: true, suspendedAt: true } } } as const;

export function summariseVariant(row: Variant & { owner: { name: string } }): VariantSummary {
  const { id, game, name, pitch, owner, visibility, takedownReason, updatedAt } = row;
  return { id, game, name, pitch, owner: owner.name, visibility, takedownReason, updatedAt: updatedAt.toISOString() };
}

function afterCursor(cursor: PageQuery["cursor"]): Prisma.VariantWhereInput {
  if (!cursor) return {};
  const { at: updatedAt, id } = parseCursor(cursor);
  return { OR: [{ updatedAt: { lt: updatedAt } }, { updatedAt, id: { lt: id } }] };
}

/** Those with the latest versions come first. */
async function pageOfVariants(db: Db, where: Prisma.VariantWhereInput, page: PageQuery): Promise<VariantPage> {
  const found = await db.variant.findMany({
    where: { AND: [where, afterCursor(page.cursor)] },
    include: WITH_OWNER,
    orderBy: [{ updatedAt: "desc" }, { id: "desc" }],
    take: page.limit + 1,
  });
  const placed = found.map((row) => ({ ...row, at: row.updatedAt }));
  const { rows, nextCursor } = cutPage(placed, page);
  return { items: rows.map(summariseVariant), nextCursor };
}

export const listOwnVariants = async (db: Db, caller: Caller): Promise<VariantSummary[]> =>
  (await pageOfVariants(db, { ownerId: caller.id }, { limit: QUOTAS.variants })).items;

/** It leaves out those of people whom the caller has blocked, and is empty while the workshop is closed. */
export async function listListedVariants(
  db: Db,
  caller: Caller | null,
  { game, ...page }: PageQuery & { readonly game?: string },
): Promise<VariantPage> {
  if (!(await isWorkshopOpen(db))) return { items: [], nextCursor: null };
  const unblocked = caller ? { owner: { blockedBy: { none: { blockerId: caller.id } } } } : {};
  return pageOfVariants(db, { game, visibility: "listed", AND: [IN_GOOD_STANDING, unblocked] }, page);
}

/** For admins. `search` is a part of a variant's name or its owner's. */
export function searchVariants(db: Db, { search, ...page }: PageQuery & { search: string }): Promise<VariantPage> {
  const name = { contains: search.replace(/[\\%_]/g, "\\$&"), mode: "insensitive" } as const;
  return pageOfVariants(db, search ? { OR: [{ name }, { owner: { name } }] } : {}, page);
}
