import type { Caller } from "@/server/accounts/authenticate";
import { isOpenToDesigner } from "@/server/history/designer-access";
import { pageOfMatches } from "@/server/matches/views/list-matches";
import type { MatchPage } from "@/server/matches/views/schemas";
import { Prisma } from "@/server/platform/db/generated/client";
import type { PageQuery } from "@/server/platform/db/paging";
import type { Site } from "@/server/platform/site";
import { requireOwnVersion } from "../variants/access";

/** The version's matches that its owner can replay, those at its relaxed pace too. The latest to end comes first. */
export async function listReplays(
  site: Site,
  owner: Caller,
  query: PageQuery & { readonly rulesetId: string },
): Promise<MatchPage> {
  const { scope, version } = await requireOwnVersion(site.db, owner, query.rulesetId);
  // A match's own `updatedAt` moves with each line of chat, whereas its seats keep the time of the end.
  const places = Prisma.sql`
    SELECT m.id, (SELECT max("listedAt") FROM "Seat" WHERE "matchId" = m.id) AS at
    FROM "Ruleset" r JOIN "Match" m ON m."rulesetId" = r.id
    WHERE r.scope = ${scope} AND r.version = ${version} AND ${isOpenToDesigner(site, owner)}`;
  return pageOfMatches(site, owner, places, query);
}
