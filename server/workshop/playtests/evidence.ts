import { z } from "zod";
import { readRules } from "@/games/engine/stored";
import { buildReport, compareReports, type MatchFacts, type SideBySide } from "@/games/lab";
import type { Visit } from "@/server/challenges/describe-challenge";
import { hasOpened } from "@/server/history/designer-access";
import { Prisma } from "@/server/platform/db/generated/client";
import { queryRows } from "@/server/platform/db/rows";
import type { Site } from "@/server/platform/site";
import { requireGame } from "@/server/rulesets/require-game";
import { findSimulatedReport } from "../lab/simulated-report";
import { requireVisibleVersion } from "./access";
import { averageRatings } from "./read-feedback";
import { averages } from "./schemas";

/** With fewer, a seat's share of the wins is uncertain by over 20 points either way. */
const ENOUGH_GAMES = 20;
const MOST_GAMES = 500;

const gameCount = z.object({ seats: z.int(), games: z.int(), withBots: z.int() });

export const evidence = z.object({
  ratings: averages,
  /** How many playtests were played to the end, for each number of players. The most played comes first. */
  counts: z.array(gameCount),
  /** The number of players that the figures are for. Null if there are no figures. */
  seats: z.int().nullable(),
  realGames: z.int(),
  enoughGames: z.int(),
  isSimulated: z.boolean(),
  sideBySide: z.custom<SideBySide>(),
});
export type Evidence = z.infer<typeof evidence>;

export interface EvidenceQuery {
  readonly rulesetId: string;
  readonly seats?: number;
  readonly withoutBots: boolean;
}

/** An attempt's figures would give away something of a deal that others are still playing. */
const openedFacts = (site: Site, rulesetId: string): Prisma.Sql => Prisma.sql`
  FROM "PlaytestFacts" f JOIN "Match" m ON m.id = f."matchId" WHERE f."rulesetId" = ${rulesetId} AND ${hasOpened(site)}`;

function countGames(site: Site, rulesetId: string): Promise<Evidence["counts"]> {
  const query = Prisma.sql`
    SELECT f.seats, count(*)::int AS games, count(*) FILTER (WHERE f."hasBots")::int AS "withBots"
    ${openedFacts(site, rulesetId)} GROUP BY f.seats ORDER BY games DESC, f.seats`;
  return queryRows(site.db, gameCount, query);
}

async function readFacts(site: Site, { rulesetId, withoutBots }: EvidenceQuery, seats: number): Promise<MatchFacts[]> {
  const query = Prisma.sql`
    SELECT f.facts ${openedFacts(site, rulesetId)} AND f.seats = ${seats} AND NOT (f."hasBots" AND ${withoutBots})
    ORDER BY f."createdAt" DESC LIMIT ${MOST_GAMES}`;
  return (await queryRows(site.db, z.object({ facts: z.custom<MatchFacts>() }), query)).map(({ facts }) => facts);
}

/** For anybody who can see the variant, so it holds no name, no comment and no match. */
export async function getEvidence({ site, caller, t }: Visit, query: EvidenceQuery): Promise<Evidence> {
  const version = await requireVisibleVersion(site.db, caller, query.rulesetId);
  const game = requireGame(version.game);
  const counts = await countGames(site, version.id);
  const asked = counts.find(({ seats }) => seats === query.seats) ?? counts[0];
  const simulated = await findSimulatedReport(site.db, version.id, asked?.seats);
  const facts = asked ? await readFacts(site, query, asked.seats) : [];
  const real = asked && buildReport(game, readRules(game, version.rules), asked.seats, facts);
  const reports = [
    ...(real ? [{ name: t("playtest-evidence:real"), report: real }] : []),
    ...(simulated ? [{ name: t("playtest-evidence:simulated"), report: simulated }] : []),
  ];
  return {
    ratings: await averageRatings(site.db, version),
    counts,
    seats: asked?.seats ?? simulated?.seats ?? null,
    realGames: facts.length,
    enoughGames: ENOUGH_GAMES,
    isSimulated: simulated !== null,
    sideBySide: compareReports(t, reports),
  };
}
