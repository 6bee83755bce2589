import { z } from "zod";
import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import { runClock } from "@/server/matches/clock/run-clock";
import { changeMatch } from "@/server/matches/store/change-match";
import type { Policy } from "@/server/matches/store/policy";
import type { StoredMatch } from "@/server/matches/store/stored-match";
import type { Db } from "@/server/platform/db/database";
import type { Challenge, Prisma } from "@/server/platform/db/generated/client";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import { defineEvent, type SiteEvent } from "@/server/platform/events";
import { defineJob, type JobKind, type RunningJob } from "@/server/platform/jobs/kind";
import { enqueue, makeJob } from "@/server/platform/jobs/queue";
import type { Site } from "@/server/platform/site";
import { DAY, MINUTE, SECOND } from "@/server/platform/time";
import { isClosed, requireChallenge } from "./access";

const ATTEMPTS_AT_ONCE = 25;

/** Published once, in the transaction that makes the standings final. Dailies have one too. */
export const challengeClosed: SiteEvent<{ readonly challenge: Challenge }> = defineEvent();

export const settleKind: JobKind<{ challengeId: string }> = defineJob({
  name: "settleChallenge",
  schema: z.object({ challengeId: z.string() }),
  concurrency: 2,
  timeLimitMs: 2 * MINUTE,
  retries: { firstWaitMs: SECOND, longestWaitMs: MINUTE, giveUpAfterMs: 30 * DAY },
});

function setPolicy(site: Site, matchId: string, times: Partial<Policy>): Promise<StoredMatch> {
  return changeMatch(site, matchId, (_tx, { policy }) => ({ set: { policy: { ...policy, ...times } } }));
}

/** Does `step` for some of the attempts that `where` finds, and says whether there may be more. */
async function forSomeAttempts(
  { db }: Site,
  where: Prisma.AttemptWhereInput,
  step: (matchId: string) => Promise<unknown>,
): Promise<boolean> {
  const attempts = await db.attempt.findMany({ where, select: { matchId: true }, take: ATTEMPTS_AT_ONCE });
  for (const { matchId } of attempts) await step(matchId);
  return attempts.length === ATTEMPTS_AT_ONCE;
}

/** False if an attempt that began at the last moment is still running. */
async function markSettled(site: Site, tx: Db, challengeId: string): Promise<boolean> {
  // This waits for an attempt that is being started, and for another instance that is doing the same.
  await tx.$executeRaw`SELECT 1 FROM "Challenge" WHERE id = ${challengeId} FOR NO KEY UPDATE`;
  // Nothing can end a broken match, and it must not hold up everybody else.
  await tx.attempt.updateMany({
    where: { challengeId, status: "playing", match: { brokenAt: { not: null } } },
    data: { status: "cancelled" },
  });
  if ((await tx.attempt.count({ where: { challengeId, status: "playing" } })) > 0) return false;
  const [challenge] = await tx.challenge.updateManyAndReturn({
    where: { id: challengeId, settledAt: null },
    data: { settledAt: site.now() },
  });
  if (challenge) await challengeClosed.publish(site, tx, { challenge });
  return true;
}

/**
 * A bounded part of the work that follows the close; true once all is done. Any number of instances may do it at once.
 * After an early close the attempts still hold the old time, and none is opened until all have ended.
 */
async function settleSome(site: Site, { id: challengeId, closesAt }: Challenge): Promise<boolean> {
  const at = closesAt.toISOString();
  const running = { challengeId, status: "playing", match: { brokenAt: null } } as const;
  const end = async (id: string): Promise<StoredMatch> => runClock(site, await setPolicy(site, id, { closesAt: at }));
  if (await forSomeAttempts(site, running, end)) return false;
  const sealed = { challengeId, match: { brokenAt: null, policy: { path: ["opensAt"], not: at } } };
  if (await forSomeAttempts(site, sealed, (id) => setPolicy(site, id, { closesAt: at, opensAt: at }))) return false;
  return transact(site, (tx) => markSettled(site, tx, challengeId));
}

export async function runSettleJob(
  site: Site,
  { payload, signal }: RunningJob<{ challengeId: string }>,
): Promise<void> {
  const challenge = await site.db.challenge.findUnique({ where: { id: payload.challengeId } });
  if (!challenge || challenge.settledAt) return;
  if (!isClosed(site, challenge)) throw new Error("The clock has been set back to before the challenge closes.");
  while (!(await settleSome(site, challenge))) signal.throwIfAborted();
}

/** Each look at a closed challenge does some of its job's work, so that its standings need not wait for the job. */
export async function settleIfDue(site: Site, challenge: Challenge): Promise<void> {
  if (challenge.settledAt || !isClosed(site, challenge)) return;
  await settleSome(site, challenge).catch((err: unknown) => {
    site.log.warn({ err }, "A challenge could not be settled yet, and its job will try again");
  });
}

/** Brings the close forward to now, inside the caller's transaction. `challengeClosed` follows from a job. */
async function closeEarly(site: Site, tx: Db, challengeId: string): Promise<void> {
  const now = site.now();
  const { count } = await tx.challenge.updateMany({
    where: { id: challengeId, closesAt: { gt: now } },
    data: { closesAt: now },
  });
  if (count > 0) await enqueue(site, tx, [makeJob(settleKind, { challengeId }, now)]);
}

export async function closeAsCreator(site: Site, caller: Caller, code: string): Promise<void> {
  const { id, creatorId } = await requireChallenge(site.db, code);
  if (creatorId !== caller.id) throw new Refusal("FORBIDDEN", message("challenge-api:creatorOnly"));
  await transact(site, (tx) => closeEarly(site, tx, id));
}
