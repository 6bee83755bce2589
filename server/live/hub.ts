import { EventEmitter } from "node:events";
import type { Change } from "../signals";
import type { Site } from "../site";
import { SECOND } from "../time";
import { startRelay } from "./relay";

const SWEEP = 10 * SECOND;

export interface Hub {
  /** Emits each new revision under the match's id. A revision may come twice. */
  readonly revisions: EventEmitter<Record<string, [revision: number, change?: Change]>>;
  stop(): Promise<void>;
}

/** Tells this instance's watchers when their matches change, wherever the change was made. */
export function startHub(site: Site): Hub {
  const revisions: Hub["revisions"] = new EventEmitter().setMaxListeners(0) as Hub["revisions"];
  const tell = (matchId: string, revision: number, change?: Change): void =>
    void revisions.emit(matchId, revision, change);
  site.signals.on("matchChanged", tell);

  // Catches what the relay missed: its connection can drop, and an instance can die between commit and notice.
  async function sweep(): Promise<void> {
    const ids = revisions.eventNames();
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
    revisions,
    async stop(): Promise<void> {
      clearInterval(sweeper);
      site.signals.off("matchChanged", tell);
      await relay?.stop();
    },
  };
}
