import type { Site } from "@/server/platform/site";
import { SECOND } from "@/server/platform/time";

export const BEAT: number = SECOND;
/** A longer gap between two beats means that no instance was running, or that none could reach the database. */
const OUTAGE = 3 * SECOND;

/** Notes that the site is up. If it was down, every running clock gets that time back, in the same statement. */
export async function beat(site: Site): Promise<void> {
  const now = site.now().toISOString();
  const extended = await site.db.$queryRaw<{ id: string; revision: number }[]>`
    WITH last AS (
      SELECT ${now}::timestamptz - "heartbeatAt" AS gap FROM "SiteState" FOR UPDATE
    ), noted AS (
      UPDATE "SiteState" SET "heartbeatAt" = ${now}::timestamptz FROM last WHERE gap > interval '0'
    )
    UPDATE "Match" SET "deadlineAt" = "deadlineAt" + gap, revision = revision + 1 FROM last
    WHERE gap > ${OUTAGE}::int * interval '1 millisecond' AND "dueAt" IS NOT NULL AND "deadlineAt" IS NOT NULL
    RETURNING id, revision`;
  if (extended.length === 0) return;
  // Giving time back to very many matches must not look like another outage.
  await site.db.siteState.updateMany({ where: { heartbeatAt: { lt: site.now() } }, data: { heartbeatAt: site.now() } });
  for (const { id, revision } of extended) site.signals.emit("matchChanged", id, revision);
}
