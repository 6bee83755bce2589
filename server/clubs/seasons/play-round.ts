import type { Db } from "@/server/platform/db/database";
import type { Pairing, Season } from "@/server/platform/db/generated/client";
import type { Site } from "@/server/platform/site";
import { after, HOUR } from "@/server/platform/time";
import { knockoutRound } from "../formats/knockout";
import { leagueRound } from "../formats/league";
import { forfeit, lastLegs, needsReplay, sidesOf } from "../formats/pairing";
import { announcePairings } from "./announce";
import { isOut, loadEntrants, loadPairings, type SeasonRecord } from "./load-season";
import { decide } from "./record-result";
import { startSeasonMatch } from "./start-match";

// A round of two-player matches, in a league or a knockout.

/** A match that has been broken for this long is left to the admins, and the season goes on without it. */
const BROKEN_PATIENCE = HOUR;

/** `waiting` is for players; `busy` has done something, and there may be more. */
export type Progress = "waiting" | "busy" | "ended";

export async function pairRound(site: Site, tx: Db, record: SeasonRecord, round: number): Promise<void> {
  const { season, entrants, pairings } = record;
  const count = entrants.length;
  const fixtures = season.format === "league" ? leagueRound(count, round) : knockoutRound(count, round, pairings);
  const out = new Set(entrants.filter(isOut).map(({ number }) => number));
  const data = fixtures.map((fixture) => ({
    ...fixture,
    seasonId: season.id,
    round,
    ...(fixture.second === null ? { result: "bye" as const } : forfeit(fixture, (entrant) => out.has(entrant))),
  }));
  await tx.pairing.createMany({ data });
  await announcePairings(
    site,
    tx,
    record,
    round,
    data.filter((pairing) => !("result" in pairing)),
  );
}

/** Two people of whom one has blocked the other are given no match. */
async function openPairing(site: Site, tx: Db, season: Season, pairing: Pairing): Promise<void> {
  const { seasonId, round, slot, leg } = pairing;
  const entrants = await loadEntrants(tx, seasonId, sidesOf(pairing));
  const [firstId, secondId] = sidesOf(pairing).map(
    (side) => entrants.find((one) => one.number === side && !isOut(one))?.userId,
  );
  if (!firstId || !secondId) {
    const decision = forfeit(pairing, (side) => !(side === pairing.first ? firstId : secondId));
    if (decision) await decide(site, tx, pairing, decision);
    return;
  }
  const both = { in: [firstId, secondId] };
  if ((await tx.block.count({ where: { blockerId: both, blockedId: both } })) > 0) {
    await decide(site, tx, pairing, { result: "unplayed", forfeited: [] });
    return;
  }
  const matchId = await startSeasonMatch(site, tx, season, firstId, secondId);
  await tx.pairing.updateMany({ where: { seasonId, round, slot, leg }, data: { matchId } });
}

/** Decides one running match that can no longer count, if there is one. */
async function settleAbandoned(site: Site, tx: Db, { id: seasonId, round }: Season): Promise<boolean> {
  const gone = await tx.entrant.findMany({ where: { seasonId, withdrawal: { not: null } }, select: { number: true } });
  const out = gone.map(({ number }) => number);
  const isBroken = { brokenAt: { lte: after(site.now(), -BROKEN_PATIENCE) } };
  const pairing = await tx.pairing.findFirst({
    where: {
      seasonId,
      round,
      result: null,
      OR: [{ first: { in: out } }, { second: { in: out } }, { match: isBroken }],
    },
  });
  if (!pairing) return false;
  await decide(
    site,
    tx,
    pairing,
    forfeit(pairing, (side) => out.includes(side)) ?? { result: "unplayed", forfeited: [] },
  );
  return true;
}

/** Takes one small step, such as starting one match, so that no transaction is long. */
export async function stepRound(site: Site, tx: Db, season: Season): Promise<Progress> {
  const { id: seasonId, round } = season;
  const unopened = await tx.pairing.findFirst({
    where: { seasonId, round, result: null, matchId: null },
    orderBy: { slot: "asc" },
  });
  if (unopened) await openPairing(site, tx, season, unopened);
  if (unopened || (await settleAbandoned(site, tx, season))) return "busy";

  const pairings = await loadPairings(tx, seasonId, round);
  const replays = lastLegs(pairings).flatMap(({ slot, leg, first, second }) => {
    const legs = pairings.filter((pairing) => pairing.slot === slot);
    if (second === null || !needsReplay(legs, season.format === "knockout")) return [];
    return [{ seasonId, round, slot, leg: leg + 1, first: second, second: first }];
  });
  if (replays.length === 0) return pairings.every(({ result }) => result) ? "ended" : "waiting";
  await tx.pairing.createMany({ data: replays });
  return "busy";
}
