import { isOutage } from "@/server/platform/db/database";
import type { Site } from "@/server/platform/site";
import { after, MINUTE, SECOND } from "@/server/platform/time";
import { reportBroken } from "../store/broken";
import { attendMatch } from "./attend-match";
import { BEAT, beat } from "./heartbeat";

const POLL = SECOND;
const SHORTEST_WAIT = 10;
const AT_A_TIME = 20;
const RETRY = MINUTE;

/** A match that cannot be attended to steps aside, so that it fails alone. */
async function attend(site: Site, id: string): Promise<void> {
  try {
    await attendMatch(site, id);
  } catch (err) {
    if (isOutage(err)) throw err;
    await reportBroken(site, id, err);
    await site.db.match.updateMany({ where: { id }, data: { dueAt: after(site.now(), RETRY) } });
  }
}

/** Returns how long there is nothing to do. */
async function attendToDue(site: Site): Promise<number> {
  const next = await site.db.$queryRaw<{ id: string; dueAt: Date }[]>`
    SELECT id, "dueAt" FROM "Match" WHERE "dueAt" IS NOT NULL ORDER BY "dueAt" LIMIT ${AT_A_TIME}`;
  const due = next.filter(({ dueAt }) => dueAt <= site.now());
  for (const { id } of due) await attend(site, id);
  return due.length > 0 ? 0 : (next[0]?.dueAt.getTime() ?? Infinity) - site.now().getTime();
}

/** Keeps matches going with nobody looking. `Match.dueAt` is its whole memory, so a restart loses nothing. */
export async function startScheduler(site: Site): Promise<{ stop(): Promise<void> }> {
  let timer: NodeJS.Timeout | undefined;
  let wakeAt = Infinity;
  let round: Promise<void> = Promise.resolve();
  let stopped = false;
  let beatAt = 0;

  async function beatNow(): Promise<void> {
    await beat(site);
    beatAt = site.now().getTime();
  }

  function wakeIn(milliseconds: number): void {
    const wait = Math.max(SHORTEST_WAIT, Math.min(milliseconds, POLL));
    if (stopped || performance.now() + wait >= wakeAt) return;
    clearTimeout(timer);
    wakeAt = performance.now() + wait;
    timer = setTimeout(() => {
      round = round.then(run);
    }, wait);
  }

  async function run(): Promise<void> {
    wakeAt = Infinity;
    if (stopped) return;
    try {
      if (Math.abs(site.now().getTime() - beatAt) >= BEAT) await beatNow();
      wakeIn(await attendToDue(site));
    } catch (err) {
      site.log.error({ err }, "The scheduler cannot reach the database");
      wakeIn(POLL);
    }
  }

  const onDue = (at: Date | null): void => wakeIn(at ? at.getTime() - site.now().getTime() : POLL);
  await beatNow();
  site.signals.on("matchDue", onDue);
  wakeIn(0);

  return {
    async stop(): Promise<void> {
      stopped = true;
      clearTimeout(timer);
      site.signals.off("matchDue", onDue);
      await round;
    },
  };
}
