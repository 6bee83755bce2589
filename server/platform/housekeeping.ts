import type { Site } from "./site";
import { HOUR } from "./time";

/** Frees space and nothing more: whatever reads such rows checks their expiry itself. `server/chores.ts` lists them all. */
export type Chore = (site: Site) => Promise<void>;

const ROWS_AT_ONCE = 1000;

/** Calls `deleteSome` until it finds no more, so that no one statement runs long. */
export async function deleteInBatches(deleteSome: (limit: number) => Promise<{ count: number }>): Promise<void> {
  while ((await deleteSome(ROWS_AT_ONCE)).count === ROWS_AT_ONCE);
}

export const pruneRateLimits: Chore = ({ db, now }) =>
  deleteInBatches((limit) => db.rateLimit.deleteMany({ where: { expire: { lt: now().getTime() } }, limit }));

/** Runs the chores at once, since a site may never stay up for an hour, and then hourly. One that fails stops no other. */
export function startHousekeeping(site: Site, chores: readonly Chore[]): { stop(): Promise<void> } {
  let isStopped = false;
  async function runChores(): Promise<void> {
    for (const chore of chores) {
      if (isStopped) return;
      await chore(site).catch((err: unknown) => site.log.warn({ err, chore: chore.name }, "Housekeeping failed"));
    }
  }
  let round = runChores();
  const timer = setInterval(() => {
    round = round.then(runChores);
  }, HOUR);
  return {
    stop() {
      isStopped = true;
      clearInterval(timer);
      return round;
    },
  };
}
