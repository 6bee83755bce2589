import { setTimeout as sleep } from "node:timers/promises";
import { isOutage } from "@/server/platform/db/failures";
import { watchLoop } from "@/server/platform/liveness";
import type { Site } from "@/server/platform/site";
import { after, MINUTE, SECOND } from "@/server/platform/time";
import { reportBroken } from "../store/broken";
import { postponeMatch } from "../store/quiet-writes";
import { attendMatch } from "./attend-match";
import { startHeartbeat } from "./heartbeat";

const POLL = SECOND;
const SHORTEST_WAIT = 10;
const AT_A_TIME = 20;
/** A match that takes longer is locked, or its connection is silent. It goes on by itself, and the next has its turn. */
const PATIENCE_MS = 250;
const MOST_UNDER_WAY = 200;
const BROKEN_RETRY = MINUTE;

/** A match that cannot be attended to steps aside, so that it fails alone. An outage is never its fault. */
async function attend(site: Site, id: string): Promise<void> {
  try {
    await attendMatch(site, id);
  } catch (err) {
    if (isOutage(err)) throw err;
    await reportBroken(site, id, err);
    await postponeMatch(site, id, after(site.now(), BROKEN_RETRY));
  }
}

/** Keeps matches going with nobody looking. `Match.dueAt` is its whole memory, so a restart loses nothing. */
export async function startScheduler(site: Site): Promise<{ stop(): Promise<void> }> {
  const heartbeat = await startHeartbeat(site);
  const liveness = watchLoop(site, "scheduler");
  const underWay = new Map<string, Promise<void>>();
  let timer: NodeJS.Timeout | undefined;
  let wakeAt = Infinity;
  let round: Promise<void> = Promise.resolve();
  let isStopped = false;

  /** Resolves when the match is done, has failed, or has had its share of the round. */
  function begin(id: string): Promise<void> {
    return new Promise((moveOn) => {
      const patience = setTimeout(moveOn, PATIENCE_MS);
      const work = attend(site, id)
        .catch(async (err: unknown) => {
          site.log.error({ err, match: id }, "A match that is due has to wait for the database");
          moveOn();
          await sleep(POLL);
        })
        .finally(() => {
          underWay.delete(id);
          clearTimeout(patience);
          moveOn();
        });
      underWay.set(id, work);
    });
  }

  /** Returns how long there is nothing to do. */
  async function attendToDue(): Promise<number> {
    if (underWay.size >= MOST_UNDER_WAY) return POLL;
    const next = await site.db.match.findMany({
      where: { dueAt: { not: null }, id: { notIn: [...underWay.keys()] } },
      select: { id: true, dueAt: true },
      orderBy: { dueAt: "asc" },
      take: AT_A_TIME,
    });
    liveness.turned();
    const due = next.filter(({ dueAt }) => dueAt && dueAt <= site.now());
    for (const { id } of due) if (!isStopped) await begin(id);
    return due.length > 0 ? 0 : (next[0]?.dueAt?.getTime() ?? Infinity) - site.now().getTime();
  }

  function wakeIn(milliseconds: number): void {
    const wait = Math.max(SHORTEST_WAIT, Math.min(milliseconds, POLL));
    if (isStopped || performance.now() + wait >= wakeAt) return;
    clearTimeout(timer);
    wakeAt = performance.now() + wait;
    timer = setTimeout(() => {
      round = round.then(run);
    }, wait);
  }

  async function run(): Promise<void> {
    wakeAt = Infinity;
    if (isStopped) return;
    try {
      wakeIn(await attendToDue());
    } catch (err) {
      site.log.error({ err }, "The scheduler cannot reach the database");
      wakeIn(POLL);
    }
  }

  const onDue = (at: Date | null): void => wakeIn(at ? at.getTime() - site.now().getTime() : POLL);
  site.signals.on("matchDue", onDue);
  wakeIn(0);

  return {
    async stop(): Promise<void> {
      isStopped = true;
      liveness.stop();
      clearTimeout(timer);
      site.signals.off("matchDue", onDue);
      await Promise.all([heartbeat.stop(), round.then(() => Promise.all(underWay.values()))]);
    },
  };
}
