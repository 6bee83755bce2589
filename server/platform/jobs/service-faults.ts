import type { Db } from "../db/database";
import type { ServiceFault } from "../db/generated/client";
import type { Site } from "../site";
import { after, MINUTE, SECOND } from "../time";
import { storableText } from "./failures";
import { wakeWorker } from "./queue";

// When an outside service fails for everybody, all instances back off together, rather than each job by itself.

const FIRST_PAUSE = SECOND;
export const LONGEST_PAUSE: number = 30 * MINUTE;

export interface Fault {
  readonly cause: string;
  /** The service's own words. */
  readonly detail: string;
  /** The pause doubles up to this, which is at most `LONGEST_PAUSE`. Without it, the fault is only shown to admins. */
  readonly longestPauseMs?: number;
}

export const findFault = (db: Db, service: string): Promise<ServiceFault | null> =>
  db.serviceFault.findUnique({ where: { service } });

/** A pause that ends too far ahead was set under a wrong clock, and counts as over. */
const isPaused = ({ pausedUntil }: ServiceFault, now: Date): boolean =>
  pausedUntil !== null && pausedUntil > now && pausedUntil <= after(now, LONGEST_PAUSE);

export async function recordFault(site: Site, service: string, fault: Fault): Promise<void> {
  const { cause, longestPauseMs } = fault;
  const detail = storableText(fault.detail);
  const now = site.now();
  await site.db.serviceFault.createMany({ data: { service, cause, detail, since: now }, skipDuplicates: true });
  const known = await findFault(site.db, service);
  // Jobs that were under way when the pause began do not lengthen it.
  const pauses = known && longestPauseMs !== undefined && !isPaused(known, now);
  const pause = pauses && {
    pauses: known.pauses + 1,
    pausedUntil: after(now, Math.min(FIRST_PAUSE * 2 ** known.pauses, longestPauseMs)),
  };
  await site.db.serviceFault.updateMany({ where: { service }, data: { cause, detail, ...pause } });
}

export async function clearFault(site: Site, service: string): Promise<void> {
  const { count } = await site.db.serviceFault.deleteMany({ where: { service } });
  if (count > 0) wakeWorker(site, site.db);
}

/** Lets jobs try at once. The fault stays on show until one of them succeeds. */
export async function endPause(site: Site, tx: Db, service: string): Promise<void> {
  await tx.serviceFault.updateMany({
    where: { service, pausedUntil: { not: null } },
    data: { pausedUntil: site.now(), pauses: 0 },
  });
  wakeWorker(site, tx);
}
