import { z } from "zod";
import { Prisma } from "../db/generated/client";
import { queryRows } from "../db/rows";
import type { Site } from "../site";
import { after, SECOND } from "../time";
import { newId } from "../tokens";
import type { ClaimedJob, JobKind } from "./kind";
import { LONGEST_PAUSE } from "./service-faults";

/** A claim is renewed while its job runs, so it lapses only when its process has died or lost the database. */
export const CLAIM_MS: number = 20 * SECOND;

export interface Lane {
  readonly kind: JobKind;
  readonly freeSlots: number;
}

const claimedJob = z.object({
  id: z.string(),
  kind: z.string(),
  payload: z.unknown(),
  claim: z.string(),
  attempts: z.int(),
  refusals: z.int(),
  dueSince: z.date(),
  followsFault: z.boolean(),
});

/** Fills every lane in one statement. After its service's pause, a lane takes one job at a time until one succeeds. */
export function claimDue(site: Site, lanes: readonly Lane[], runningIds: readonly string[]): Promise<ClaimedJob[]> {
  const now = site.now();
  const fromNow = (milliseconds: number): Prisma.Sql =>
    Prisma.sql`${after(now, milliseconds).toISOString()}::timestamptz`;
  const given = lanes.map(({ kind, freeSlots }) => ({
    kind: kind.name,
    service: kind.service,
    free: freeSlots,
    is_idle: freeSlots === kind.concurrency,
  }));
  // The test for a pause is that of `isPaused`.
  const query = Prisma.sql`
    WITH due AS MATERIALIZED (
      SELECT job.id, fault.service IS NOT NULL AS "followsFault"
      FROM json_to_recordset(${JSON.stringify(given)}::json) AS lane (kind text, service text, free int, is_idle boolean)
      LEFT JOIN "ServiceFault" fault ON fault.service = lane.service,
      LATERAL (
        SELECT id FROM "Job"
        WHERE kind = lane.kind AND "failedAt" IS NULL AND "runAt" <= ${fromNow(0)} AND id <> ALL(${runningIds}::text[])
        ORDER BY "runAt"
        LIMIT CASE
          WHEN fault."pausedUntil" IS NULL THEN lane.free
          WHEN fault."pausedUntil" > ${fromNow(0)} AND fault."pausedUntil" <= ${fromNow(LONGEST_PAUSE)} THEN 0
          ELSE lane.is_idle::int END
        FOR UPDATE SKIP LOCKED
      ) job
    )
    UPDATE "Job" SET claim = ${newId()}, "runAt" = ${fromNow(CLAIM_MS)}, "dueSince" = coalesce("dueSince", "runAt"),
      attempts = attempts + 1, "lastError" = NULL, "isHeld" = false
    WHERE id = ANY(ARRAY(SELECT id FROM due))
    RETURNING id, kind, payload, claim, attempts, refusals, "dueSince",
      (SELECT "followsFault" FROM due WHERE due.id = "Job".id)`;
  return queryRows(site.pool, claimedJob, query);
}

export async function renewClaim(site: Site, { id, claim }: ClaimedJob): Promise<void> {
  await site.db.job.updateMany({ where: { id, claim }, data: { runAt: after(site.now(), CLAIM_MS) } });
}
