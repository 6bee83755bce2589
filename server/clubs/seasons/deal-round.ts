import { createChallenge } from "@/server/challenges/create-challenge";
import { listStandings } from "@/server/challenges/standings";
import { noticeJob } from "@/server/matches/store/notice";
import type { Db } from "@/server/platform/db/database";
import type { Challenge, Season } from "@/server/platform/db/generated/client";
import { enqueue } from "@/server/platform/jobs/queue";
import type { Site } from "@/server/platform/site";
import { after, SECOND } from "@/server/platform/time";
import type { Places } from "../formats/same-deal";
import { announceDeal } from "./announce";
import { loadEntrants, type SeasonRecord } from "./load-season";
import type { Progress } from "./play-round";
import { wakeSeasons } from "./season-job";

// A round of `sameDeal`: one challenge, which closes at its time whoever has played.

export async function openDeal(site: Site, tx: Db, { season, entrants }: SeasonRecord, round: number): Promise<void> {
  const { id: seasonId, clubId, rulesetId } = season;
  const closesAt = after(site.now(), season.roundSeconds * SECOND);
  const { id: challengeCode } = await createChallenge(site, tx, { rulesetId, closesAt, clubId });
  await tx.seasonDeal.create({ data: { seasonId, round, challengeCode, closesAt } });
  await announceDeal(site, tx, season, round, challengeCode);
  const notices = entrants.flatMap(({ userId, withdrawal }) =>
    userId && !withdrawal ? [noticeJob({ type: "roundOpened", userId, challengeCode }, site.now())] : [],
  );
  await enqueue(site, tx, notices);
}

export async function stepDeal(_site: Site, tx: Db, { id: seasonId, round }: Season): Promise<Progress> {
  const where = { seasonId_round: { seasonId, round } };
  const { challengeCode } = await tx.seasonDeal.findUniqueOrThrow({ where });
  if ((await tx.challenge.count({ where: { id: challengeCode, settledAt: null } })) > 0) return "waiting";
  const entrants = await loadEntrants(tx, seasonId);
  const places: Places = (await listStandings(tx, challengeCode)).flatMap(({ userId, rank }) => {
    const entrant = userId && entrants.find((one) => one.userId === userId);
    return entrant ? [{ entrant: entrant.number, rank }] : [];
  });
  await tx.seasonDeal.update({ where, data: { places } });
  return "ended";
}

export async function followChallenge(site: Site, tx: Db, { challenge }: { challenge: Challenge }): Promise<void> {
  const deal = challenge.clubId && (await tx.seasonDeal.findUnique({ where: { challengeCode: challenge.id } }));
  if (deal) await wakeSeasons(site, tx, [deal.seasonId]);
}
