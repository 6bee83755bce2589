import { setImmediate as letOthersRun } from "node:timers/promises";
import { transactMatches } from "@/server/matches/store/transaction";
import type { Db } from "@/server/platform/db/database";
import type { Season } from "@/server/platform/db/generated/client";
import type { Site } from "@/server/platform/site";
import { announceStandings } from "./announce";
import { openDeal, stepDeal } from "./deal-round";
import { isOut, loadRecord, lockSeason, winnersOf } from "./load-season";
import { pairRound, stepRound } from "./play-round";

async function leaveRound(site: Site, tx: Db, season: Season): Promise<void> {
  const { id, format, round } = season;
  const record = await loadRecord(tx, season);
  const isDeserted = format === "sameDeal" && record.entrants.filter((entrant) => !isOut(entrant)).length < 2;
  if (round >= (season.rounds ?? 0) || isDeserted) {
    const winners = winnersOf(record);
    await tx.entrant.updateMany({ where: { seasonId: id, number: { in: winners } }, data: { isWinner: true } });
    await tx.season.update({ where: { id }, data: { status: "finished", finishedAt: site.now(), rounds: round } });
    return announceStandings(site, tx, record, winners);
  }
  if (round > 0) await announceStandings(site, tx, record, null);
  await tx.season.update({ where: { id }, data: { round: round + 1 } });
  await (format === "sameDeal" ? openDeal : pairRound)(site, tx, record, round + 1);
}

/** False if there is nothing to do until somebody plays or time passes. */
async function step(site: Site, tx: Db, id: string): Promise<boolean> {
  const season = await lockSeason(tx, id);
  if (season?.status !== "playing") return false;
  // An account can go without an event, as when a guest is pruned.
  await tx.entrant.updateMany({
    where: { seasonId: id, userId: null, withdrawal: null },
    data: { withdrawal: "deleted" },
  });
  const progress =
    season.round === 0 ? "ended" : await (season.format === "sameDeal" ? stepDeal : stepRound)(site, tx, season);
  if (progress === "ended") await leaveRound(site, tx, season);
  return progress !== "waiting";
}

/**
 * Does all that is due in a season. Each step reads what is stored and commits with the season locked, so any number of
 * instances may run this at once, and one that dies halfway leaves nothing half done.
 */
export async function advanceSeason(site: Site, id: string, signal?: AbortSignal): Promise<void> {
  while (await transactMatches(site, (tx) => step(site, tx, id))) {
    await letOthersRun();
    signal?.throwIfAborted();
  }
}
