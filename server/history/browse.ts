import type { Caller } from "@/server/accounts/authenticate";
import { nameKey } from "@/server/accounts/identity";
import { afterCursor, pageOfMatches } from "@/server/matches/views/list-matches";
import type { MatchPage } from "@/server/matches/views/schemas";
import { Prisma, Result } from "@/server/platform/db/generated/client";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { endOfDay } from "@/server/platform/time";

export interface HistoryQuery {
  readonly game?: string;
  readonly rulesetId?: string;
  /** A name. */
  readonly opponent?: string;
  readonly result?: Result;
  /** UTC days, both included. */
  readonly from?: string;
  readonly to?: string;
  readonly cursor?: string | null;
  readonly limit: number;
}

async function findOpponent({ db }: Site, name: string): Promise<string> {
  const user = await db.user.findUnique({ where: { nameKey: nameKey(name) }, select: { id: true } });
  if (!user) throw new Refusal("NOT_FOUND", "Nobody here has that opponent's name.");
  return user.id;
}

/**
 * Finished matches. The index gives each pair of ruleset and result in the order of the list, so the query takes a page
 * from each pair that fits and merges them. Any filter then costs the same however long the history is.
 */
export async function browseHistory(site: Site, caller: Caller, query: HistoryQuery): Promise<MatchPage> {
  const { game = null, rulesetId = null, result, from, to, cursor, limit } = query;
  const opponentId = query.opponent && (await findOpponent(site, query.opponent));
  const rows = opponentId ? Prisma.sql`"Encounter" WHERE "opponentId" = ${opponentId} AND` : Prisma.sql`"Seat" WHERE`;
  const places = Prisma.sql`
    SELECT page.* FROM "Ruleset" r, unnest(${result ? [result] : Object.values(Result)}::text[]::"Result"[]) wanted, LATERAL (
      SELECT * FROM (
        SELECT "matchId" AS id, "listedAt" AS at FROM ${rows} "userId" = ${caller.id} AND "rulesetId" = r.id
          AND result = wanted AND "listedAt" >= ${from ? new Date(from).toISOString() : "-infinity"}::timestamptz
          AND "listedAt" < ${to ? endOfDay(to).toISOString() : "infinity"}::timestamptz
      ) pair ${afterCursor(cursor)} ORDER BY at DESC, id DESC LIMIT ${limit + 1}
    ) page
    WHERE r.game = coalesce(${game}, r.game) AND r.id = coalesce(${rulesetId}, r.id)`;
  return pageOfMatches(site, caller, places, { limit });
}
