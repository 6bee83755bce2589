import { z } from "zod";
import { defineJob } from "@/server/platform/jobs/kind";
import { wakeWorker } from "@/server/platform/jobs/queue";
import type { Site } from "@/server/platform/site";
import { MINUTE, SECOND } from "@/server/platform/time";

/** Release 0.1.0 queued every email as this kind. An instance of it may still do so during an upgrade. */
export const oldMailKind = defineJob({
  name: "mail",
  schema: z.unknown(),
  concurrency: 1,
  timeLimitMs: MINUTE,
  retries: { firstWaitMs: SECOND, longestWaitMs: MINUTE, giveUpAfterMs: Infinity },
});

/**
 * Rewrites them all as today's kinds, at once, so that a digest stays one email. One whose sending had begun becomes
 * an email job, which keeps its Message-ID. The names and shapes here are fixed by what was stored.
 */
export async function convertOldMailJobs(site: Site): Promise<void> {
  const now = site.now().toISOString();
  const count = await site.db.$executeRaw`
    WITH old AS (
      SELECT id,
        CASE WHEN payload->>'type' IN ('verify', 'signIn', 'reset', 'addressChanged') THEN 'accountMail'
          WHEN payload->'bundled' IS NOT NULL OR attempts > (claim IS NOT NULL)::int THEN 'email'
          ELSE 'notice' END AS kind,
        CASE WHEN claim IS NULL THEN "runAt" ELSE ${now}::timestamptz END AS "runAt",
        CASE WHEN payload->>'wasHeld' = 'true' THEN jsonb_build_object('wasHeld', true, 'digestAt',
          CASE WHEN attempts = 0 THEN "runAt" ELSE ${now}::timestamptz END) ELSE '{}' END AS held
      FROM "Job" WHERE kind = 'mail'
    )
    UPDATE "Job" job SET kind = old.kind, "runAt" = old."runAt", claim = NULL,
      "isHeld" = old.held <> '{}' AND attempts = 0,
      payload = CASE WHEN old.kind <> 'email' THEN payload || old.held ELSE jsonb_build_object('target', NULL, 'notices', (
        SELECT coalesce(jsonb_agg(notice || old.held), '[]')
        FROM jsonb_array_elements(coalesce(payload->'bundled', jsonb_build_array(payload))) notice)) END
    FROM old WHERE job.id = old.id AND job.kind = 'mail'`;
  if (count > 0) wakeWorker(site, site.db);
}
