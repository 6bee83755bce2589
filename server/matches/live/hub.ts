import type { Site } from "@/server/platform/site";
import { SECOND } from "@/server/platform/time";
import type { Change } from "../store/events";
import { startRelay } from "./relay";
import type { Watcher } from "./watcher";

const SWEEP = 10 * SECOND;

export interface Hub {
  /** A revision may be told twice. Returns the function that ends the watch. */
  watch(matchId: string, watcher: Watcher): () => void;
  stop(): Promise<void>;
}

/** Tells this instance's watchers when their matches change, wherever the change was made. */
export function startHub(site: Site): Hub {
  const watchers = new Map<string, Set<Watcher>>();
  function tell(matchId: string, revision: number, change?: Change): void {
    for (const watcher of watchers.get(matchId) ?? []) watcher.tell(revision, change);
  }
  site.signals.on("matchChanged", tell);

  // Catches what the relay missed: its connection can drop, and an instance can die between commit and notice.
  async function sweep(): Promise<void> {
    const ids = [...watchers.keys()];
    if (ids.length === 0) return;
    const rows = await site.db.$queryRaw<{ id: string; revision: number }[]>`
      SELECT id, revision FROM "Match" WHERE id = ANY(${ids}::text[])`;
    for (const { id, revision } of rows) tell(id, revision);
  }
  const trySweep = (): void => void sweep().catch((err: unknown) => site.log.warn({ err }, "Could not sweep matches"));
  const { databaseUrl } = site.config;
  const relay = databaseUrl ? startRelay(site, databaseUrl, tell, trySweep) : undefined;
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
      site.signals.off("matchChanged", tell);
      await relay?.stop();
    },
  };
}
