import { z } from "zod";
import { factsOfMatch } from "@/games/lab";
import type { MatchResult } from "@/server/matches/store/events";
import { setUpOf, walkEntries } from "@/server/matches/store/read-log";
import { findMatch } from "@/server/matches/store/stored-match";
import type { Db } from "@/server/platform/db/database";
import { asJson } from "@/server/platform/db/json";
import { defineJob, type RunningJob } from "@/server/platform/jobs/kind";
import { enqueue, makeJob } from "@/server/platform/jobs/queue";
import { queueLongWork } from "@/server/platform/long-work";
import type { Site } from "@/server/platform/site";
import { DAY, MINUTE, SECOND } from "@/server/platform/time";
import { findVersion } from "../variants/access";

/** Each playtest's log is played again once, so that reading a version's figures costs no replay. */
export const factsKind = defineJob({
  name: "playtestFacts",
  schema: z.object({ matchId: z.string() }),
  concurrency: 1,
  timeLimitMs: 5 * MINUTE,
  retries: { firstWaitMs: SECOND, longestWaitMs: 10 * MINUTE, giveUpAfterMs: DAY },
});

/** Skips a match that is no fair test of the rules: somebody left it, knew its deal, or had open recall. */
export async function queueFacts(site: Site, tx: Db, { match }: MatchResult): Promise<void> {
  const { policy, departures, origin, recall, seats } = match;
  if (!policy.isPlaytest || departures.length > 0 || origin === "practice") return;
  if (recall === "open" || seats.some(({ hasOpenRecall }) => hasOpenRecall)) return;
  await enqueue(site, tx, [makeJob(factsKind, { matchId: match.id }, site.now())]);
}

export async function storeFacts(site: Site, { payload: { matchId } }: RunningJob<{ matchId: string }>): Promise<void> {
  const { db } = site;
  const match = await findMatch(db, matchId);
  // A relaxed run has other rules, and so no version.
  const version = match?.status === "finished" && (await findVersion(db, match.ruleset.id));
  if (!match || !version) return;
  const facts = await queueLongWork(site, "playtests", () =>
    factsOfMatch(match.game, setUpOf(match), walkEntries(db, match)),
  );
  await db.playtestFacts.createMany({
    data: {
      matchId,
      rulesetId: version.id,
      variantId: version.variant.id,
      seats: match.seatCount,
      hasBots: match.seats.some(({ bot }) => bot !== null),
      facts: asJson(facts),
      createdAt: site.now(),
    },
    skipDuplicates: true,
  });
}
