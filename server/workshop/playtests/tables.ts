import { z } from "zod";
import type { Strength } from "@/games/bots";
import type { Caller } from "@/server/accounts/authenticate";
import { takeSeat } from "@/server/matches/lobby/answer-invitation";
import { checkPlan, createHostedMatch, type MatchPlan, openMatch } from "@/server/matches/lobby/create-match";
import { findObstacle } from "@/server/matches/lobby/obstacles";
import { hasSeatFor } from "@/server/matches/lobby/public-matches";
import { changeMatches } from "@/server/matches/store/change-match";
import { reloadMatch, type StoredMatch } from "@/server/matches/store/stored-match";
import { transactMatches } from "@/server/matches/store/transaction";
import { seatOf } from "@/server/matches/views/access";
import { presentMatch } from "@/server/matches/views/present";
import type { MatchView } from "@/server/matches/views/schemas";
import { findBlocked } from "@/server/people/blocks";
import type { Db } from "@/server/platform/db/database";
import { Prisma } from "@/server/platform/db/generated/client";
import { queryRows } from "@/server/platform/db/rows";
import { withinLimits } from "@/server/platform/limits";
import type { Site } from "@/server/platform/site";
import { summariseRuleset } from "@/server/rulesets/list-rulesets";
import type { VariantVersion } from "../variants/access";
import { type Entrance, enterPlaytest, findPlaytestObstacle } from "./access";
import { lockPlaytest } from "./link";

export const COMPANIES = ["solo", "bots", "others", "friends"] as const;
export type Company = (typeof COMPANIES)[number];

export interface MatchOptions {
  readonly company: Company;
  /** For a new table. */
  readonly seats?: number;
  readonly bot: Strength;
  readonly salt: string;
  readonly waitsForStart: boolean;
}

const openTable = z.object({ id: z.string(), seats: z.int(), seated: z.int() });

/** A lobby that any playtester may join, which its origin `playtest` marks. The caller's own comes first, then the oldest. */
export async function findOpenTable(
  db: Db,
  caller: Caller | null,
  rulesetId: string,
): Promise<z.infer<typeof openTable> | undefined> {
  const userId = caller?.id ?? "";
  const blocked = caller ? await findBlocked(db, userId) : [];
  const isSeated = Prisma.sql`EXISTS (SELECT FROM "Seat" WHERE "matchId" = m.id AND "userId" = ${userId})`;
  const query = Prisma.sql`
    SELECT m.id, m."seatCount" AS seats, (SELECT count(*)::int FROM "Seat" WHERE "matchId" = m.id) AS seated
    FROM "Match" m
    WHERE m."rulesetId" = ${rulesetId} AND m.status = 'open' AND m.origin = 'playtest' AND m."brokenAt" IS NULL
      AND (${isSeated} OR (
        NOT EXISTS (SELECT FROM "Seat" WHERE "matchId" = m.id AND "userId" = ANY (${blocked}::text[]))
        ${hasSeatFor(userId)}
      ))
    ORDER BY ${isSeated} DESC, m."createdAt", m.id LIMIT 1`;
  return (await queryRows(db, openTable, query))[0];
}

async function joinOrOpen(
  site: Site,
  tx: Db,
  caller: Caller,
  version: VariantVersion,
  plan: MatchPlan,
): Promise<StoredMatch> {
  await lockPlaytest(tx, version);
  const table = await findOpenTable(tx, caller, version.id);
  if (table) {
    // Somebody with the table's own link may have taken the last seat since it was found.
    await changeMatches(site, tx, [table.id], async (_tx, match) =>
      seatOf(match, caller) || (await findObstacle(tx, match, caller))
        ? null
        : takeSeat(site, tx, match, caller, plan.salt),
    );
    const match = await reloadMatch(tx, table.id);
    if (seatOf(match, caller)) return match;
  }
  return createHostedMatch(site, tx, caller, plan);
}

function planMatch(
  version: VariantVersion,
  { company, seats: asked, bot, salt, waitsForStart }: MatchOptions,
): MatchPlan {
  const ruleset = summariseRuleset(version);
  const seats = company === "solo" ? 1 : (asked ?? Math.max(2, ruleset.seats.min));
  const bots = company === "bots" ? Array.from({ length: seats - 1 }, () => bot) : [];
  return { origin: company === "others" ? "playtest" : "casual", ruleset, seats, bots, salt, waitsForStart };
}

export async function seatPlaytester(site: Site, caller: Caller, input: Entrance & MatchOptions): Promise<MatchView> {
  const version = await enterPlaytest(site.db, caller, input);
  const obstacle = await findPlaytestObstacle(site.db, caller, version);
  if (obstacle) throw obstacle;
  const plan = planMatch(version, input);
  checkPlan(plan);
  return withinLimits(site.limits, [["playtestsByVariant", version.variant.id]], async () => {
    if (input.company !== "others") return openMatch(site, caller, plan);
    const match = await withinLimits(site.limits, [["matchesByUser", caller.id]], () =>
      transactMatches(site, (tx) => joinOrOpen(site, tx, caller, version, plan), { by: caller.id }),
    );
    return presentMatch(site, match, caller);
  });
}
