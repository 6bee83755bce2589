import type { Caller } from "@/server/accounts/authenticate";
import { isBlockedWith } from "@/server/people/blocks";
import { Prisma } from "@/server/platform/db/generated/client";
import type { Site } from "@/server/platform/site";

/** For a query on `"Match" m`: `isOpened`, as SQL. */
export const hasOpened = (site: Site): Prisma.Sql => Prisma.sql`
  m.status = 'finished' AND m."brokenAt" IS NULL
  AND coalesce((m.policy->>'opensAt')::timestamptz <= ${site.now().toISOString()}::timestamptz, true)`;

/** For a query on `"Match" m`: it has opened, and no player in it has a block with the designer. */
export const isOpenToDesigner = (site: Site, designer: Caller): Prisma.Sql => Prisma.sql`${hasOpened(site)}
  AND NOT EXISTS (
    SELECT FROM "Seat" s WHERE s."matchId" = m.id AND ${isBlockedWith(designer.id, Prisma.sql`s."userId"`)}
  )`;

/** The owner of a variant may replay its playtests, as their players were told. This gives no other access to them. */
export async function mayReplayAsDesigner(site: Site, caller: Caller, matchId: string): Promise<boolean> {
  const found = await site.db.$queryRaw<unknown[]>`
    SELECT m.id FROM "Match" m JOIN "Ruleset" r ON r.id = m."rulesetId" JOIN "Variant" v ON v.id = r.scope
    WHERE m.id = ${matchId} AND v."ownerId" = ${caller.id} AND ${isOpenToDesigner(site, caller)}`;
  return found.length > 0;
}
