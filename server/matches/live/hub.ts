import type { Site } from "@/server/platform/site";
import { SECOND } from "@/server/platform/time";
import type { Change } from "../store/events";
import { startRelay } from "./relay";
import type { Watcher } from "./watcher";

const SWEEP = 10 * SECOND;

export interface Hub {
  /** A watcher may hear of a revision twice. Returns the function that ends the watch. */
  watch(matchId: string, watcher: Watcher): () => void;
  stop(): Promise<void>;
}

/** Tells this instance's watchers when their matches change, wherever the change was made. */
export function startHub(site: Site): Hub {
  const watchers = new Map<string, Set<Watcher>>();
  function notify(matchId: string, revision: number, change?: Change): void {
    for (const watcher of watchers.get(matchId) ?? []) watcher.notify(revision, change);
  }
  site.signals.on("matchChanged", notify);

  // Catches what the relay missed: its connection can drop, and an instance can die between commit and notice.
  // It also finds a match that has gone back, because the database was restored.
  async function sweep(): Promise<void> {
    const ids = [...watchers.keys()];
    if (ids.length === 0) return;
    const rows = await site.db.match.findMany({
      where: { id: { in: ids } },
      select: { id: true, revision: true, version: true },
    });
    for (const row of rows) for (const watcher of watchers.get(row.id) ?? []) watcher.compare(row);
  }
  const trySweep = (): void => void sweep().catch((err: unknown) => site.log.warn({ err }, "Could not sweep matches"));
  const { databaseUrl } = site.config;
  const relay = databaseUrl ? startRelay(site, databaseUrl, notify, trySweep) : undefined;
  const sweeper = relay && setInterval(trySweep, SWEEP);

  return {
    watch(matchId, watcher) {
      const all = watchers.get(matchId) ?? new Set();
      watchers.set(matchId, all.add(watcher));
      return () => {
        if (all.delete(watcher) && all.size === 0) watchers.delete(matchId);
      };
    },
    async stop(): Promise<void> {
      clearInterval(sweeper);
      site.signals.off("matchChanged", notify);
      await relay?.stop();
    },
  };
}
