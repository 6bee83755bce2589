import type { Db } from "@/server/platform/db/database";
import { isOutage } from "@/server/platform/db/failures";
import { transact } from "@/server/platform/db/transaction";
import { perSite } from "@/server/platform/per-site";
import type { Site } from "@/server/platform/site";
import { SECOND } from "@/server/platform/time";

// The site keeps one running total of its downtime, and each match the total as it was when the match was written.
// Loading a match adds the difference to its times, so giving time back is one write however many matches there are.

/** A longer gap between two beats means that no instance was running, or that none could write to the database. */
export const OUTAGE: number = 3 * SECOND;

/** An entry that a full disk could not take. Another instance's heartbeat, being small, may go on and leave no gap. */
interface FailedWrite {
  readonly at: number;
  readonly downtimeMs: number;
  readonly write: (tx: Db) => Promise<unknown>;
}

interface Beats {
  latest?: { readonly at: number; readonly done: Promise<void> };
  /** When the latest beat that succeeded began. */
  succeededAt: number;
  /** This instance has just started, or its clock was set back. A heartbeat in the future is then from a wrong clock. */
  mayRewind: boolean;
  failedWrite?: FailedWrite;
  /** The total as this instance last saw it. */
  downtimeMs?: number;
}

const beatsOf = perSite((): Beats => ({ succeededAt: -Infinity, mayRewind: true }));

class Rollback extends Error {}

/** Tries the write again and undoes it. Throws while the database still cannot take it. */
async function probe(site: Site, { write }: FailedWrite): Promise<void> {
  await transact(site, async (tx) => {
    await write(tx);
    throw new Rollback();
  }).catch((error: unknown) => {
    if (isOutage(error)) throw error;
  });
}

async function writeBeat(site: Site, beats: Beats, now: number): Promise<void> {
  const { failedWrite, mayRewind } = beats;
  if (failedWrite) await probe(site, failedWrite);
  for (;;) {
    const { heartbeatAt, downtimeMs } = await site.db.siteState.findUniqueOrThrow({ where: { id: 1 } });
    // The clock was set back while this beat waited for the database, so its own time is wrong.
    if (site.now().getTime() < now - OUTAGE) return beat(site);
    const gap = now - heartbeatAt.getTime();
    const isRewind = mayRewind && gap < -OUTAGE;
    const unwritable = failedWrite ? now - failedWrite.at - (downtimeMs - failedWrite.downtimeMs) : 0;
    const lost = Math.max(gap, unwritable);
    const total = downtimeMs + (isRewind ? gap : lost > OUTAGE ? lost : 0);
    const beatAt = new Date(isRewind ? now : now - Math.min(gap, 0));
    // One statement and no transaction, so that an instance that freezes here holds no lock.
    const isSaved =
      (gap <= 0 && total === downtimeMs) ||
      (await site.db.$executeRaw`
        UPDATE "SiteState" SET "heartbeatAt" = ${beatAt.toISOString()}::timestamptz, "downtimeMs" = ${total}::float8
        WHERE "heartbeatAt" = ${heartbeatAt.toISOString()}::timestamptz AND "downtimeMs" = ${downtimeMs}::float8`) > 0;
    // Otherwise another beat came first.
    if (!isSaved) continue;
    if (total !== downtimeMs) site.log.info({ ms: total - downtimeMs }, "Running matches get the site's downtime back");
    if (mayRewind) beats.mayRewind = false;
    if (beats.failedWrite === failedWrite) beats.failedWrite = undefined;
    beats.succeededAt = now;
    if (total !== beats.downtimeMs) site.signals.emit("downtimeChanged", total);
    beats.downtimeMs = total;
    return;
  }
}

/**
 * Notes that the site is up, and adds any gap to its downtime. A clock that jumps ahead looks like an outage, and when
 * it is set back the total shrinks again.
 */
export function beat(site: Site): Promise<void> {
  const beats = beatsOf(site);
  const at = site.now().getTime();
  if (beats.latest && at < beats.latest.at - OUTAGE) beats.mayRewind = true;
  beats.latest = { at, done: writeBeat(site, beats, at) };
  return beats.latest.done;
}

/** Call it before a write that depends on the time, outside any transaction. It usually has nothing to do. */
export async function accountForDowntime(site: Site): Promise<void> {
  const { succeededAt, latest, failedWrite } = beatsOf(site);
  const now = site.now().getTime();
  if (!failedWrite && Math.abs(now - succeededAt) <= OUTAGE) return;
  // The requests that arrive together after an outage share one beat. One that failed says nothing of the present.
  const isRecent = !failedWrite && latest && Math.abs(now - latest.at) < SECOND;
  await (isRecent ? latest.done.catch(() => beat(site)) : beat(site));
}

/** The site counts as down from now until the database can take this write. */
export function noteFailedWrite(site: Site, downtimeMs: number, write: FailedWrite["write"]): void {
  beatsOf(site).failedWrite ??= { at: site.now().getTime(), downtimeMs, write };
}
