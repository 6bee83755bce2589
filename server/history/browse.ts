import { BOT_PROFILES, STRENGTHS, type Strength } from "@/games/bots";
import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import { nameKey } from "@/server/accounts/identity";
import { pageOfMatches } from "@/server/matches/views/list-matches";
import type { MatchPage } from "@/server/matches/views/schemas";
import { Prisma, Result } from "@/server/platform/db/generated/client";
import { pageClauses } from "@/server/platform/db/paging";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { endOfDay } from "@/server/platform/time";

export interface HistoryQuery {
  readonly game?: string;
  readonly rulesetId?: string;
  /** A person's or a bot's name. */
  readonly opponent?: string;
  readonly result?: Result;
  /** UTC days, both included. */
  readonly from?: string;
  readonly to?: string;
  readonly cursor?: string | null;
  readonly limit: number;
}

type Opponent = { readonly userId: string } | { readonly bot: Strength };

/** Matches list a bot as "Raven (bot)". Its bare name finds it too, unless a person has that name. */
async function findOpponent({ db }: Site, name: string): Promise<Opponent> {
  const user = await db.user.findUnique({ where: { nameKey: nameKey(name) }, select: { id: true } });
  if (user) return { userId: user.id };
  const bareName = nameKey(name.replace(/\(\s*bot\s*\)\s*$/i, "").trim());
  const bot = STRENGTHS.find((strength) => nameKey(BOT_PROFILES[strength].name) === bareName);
  if (bot) return { bot };
  throw new Refusal("NOT_FOUND", message("history:refusal.noSuchOpponent"));
}

/** The rulesets that occur in `rows`, found by jumping through the index from each one to the next. */
const rulesetsIn = (rows: Prisma.Sql): Prisma.Sql => Prisma.sql`
  WITH RECURSIVE played(id) AS (
    (SELECT "rulesetId" FROM ${rows} ORDER BY "rulesetId" LIMIT 1)
    UNION ALL
    SELECT (SELECT "rulesetId" FROM ${rows} AND "rulesetId" > played.id ORDER BY "rulesetId" LIMIT 1)
    FROM played WHERE played.id IS NOT NULL
  ) SELECT id FROM played WHERE id IS NOT NULL`;

/**
 * Finished matches. The index gives each pair of ruleset and result in the order of the list, so the query takes a page
 * from each pair that the caller has played and merges them. A page then costs the same however long the history is,
 * and however many rulesets the site has. Only the filter by a bot has to look through the caller's matches.
 */
export async function browseHistory(site: Site, caller: Caller, query: HistoryQuery): Promise<MatchPage> {
  const { game, rulesetId, result, from, to, cursor, limit } = query;
  const opponent = query.opponent ? await findOpponent(site, query.opponent) : {};
  const rows =
    "userId" in opponent
      ? Prisma.sql`"Encounter" own WHERE "userId" = ${caller.id} AND "opponentId" = ${opponent.userId}`
      : Prisma.sql`"Seat" own WHERE "userId" = ${caller.id}`;
  const withBot =
    "bot" in opponent
      ? Prisma.sql`AND EXISTS (SELECT FROM "Seat" WHERE "matchId" = own."matchId" AND bot = ${opponent.bot})`
      : Prisma.empty;
  const rulesets = rulesetId ? Prisma.sql`SELECT ${rulesetId}::text AS id` : rulesetsIn(rows);
  const ofGame = game ? Prisma.sql`WHERE (SELECT game FROM "Ruleset" WHERE id = r.id) = ${game}` : Prisma.empty;
  const places = Prisma.sql`
    SELECT page.* FROM (${rulesets}) r, unnest(${result ? [result] : Object.values(Result)}::text[]::"Result"[]) wanted, LATERAL (
      SELECT * FROM (
        SELECT "matchId" AS id, "listedAt" AS at FROM ${rows} AND "rulesetId" = r.id AND result = wanted ${withBot}
          AND "listedAt" >= ${from ? new Date(from).toISOString() : "-infinity"}::timestamptz
          AND "listedAt" < ${to ? endOfDay(to).toISOString() : "infinity"}::timestamptz
      ) pair ${pageClauses({ cursor, limit })}
    ) page ${ofGame}`;
  return pageOfMatches(site, caller, places, { limit });
}
