import type { Caller } from "../accounts/authenticate";
import { nameKey } from "../accounts/identity";
import { Prisma, type Result } from "../db/generated/client";
import { Refusal } from "../errors";
import { pageOfMatches } from "../matches/list-matches";
import type { MatchPage } from "../matches/schemas";
import type { Site } from "../site";
import { endOfDay } from "../time";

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

/** Finished matches. Each filter has an index in the order of the list, so a page costs the same however long it is. */
export async function browseHistory(site: Site, caller: Caller, query: HistoryQuery): Promise<MatchPage> {
  const { game, rulesetId, result, from, to } = query;
  const opponentId = query.opponent && (await findOpponent(site, query.opponent));
  const listed = Prisma.raw(opponentId ? "e" : "s");
  const conditions = [
    Prisma.sql`s."userId" = ${caller.id} AND s.status = 'finished'`,
    opponentId &&
      Prisma.sql`e."userId" = ${caller.id} AND e."opponentId" = ${opponentId} AND e."matchId" = s."matchId"`,
    game && Prisma.sql`s.game = ${game}`,
    rulesetId && Prisma.sql`s."rulesetId" = ${rulesetId}`,
    result && Prisma.sql`s.result = ${result}::"Result"`,
    from && Prisma.sql`${listed}."listedAt" >= ${new Date(from).toISOString()}::timestamptz`,
    to && Prisma.sql`${listed}."listedAt" < ${endOfDay(to).toISOString()}::timestamptz`,
  ].filter((condition) => typeof condition === "object");
  const places = Prisma.sql`
    SELECT ${listed}."matchId" AS id, ${listed}."listedAt" AS at
    FROM "Seat" s ${Prisma.raw(opponentId ? ', "Encounter" e' : "")} WHERE ${Prisma.join(conditions, " AND ")}`;
  return pageOfMatches(site, caller, places, query);
}
