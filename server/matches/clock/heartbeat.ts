import { setTimeout as sleep } from "node:timers/promises";
import { isOutage } from "@/server/platform/db/failures";
import { watchLoop } from "@/server/platform/liveness";
import type { Site } from "@/server/platform/site";
import { SECOND } from "@/server/platform/time";
import { saveDowntime } from "../store/change-match";
import { beat } from "../store/downtime";
import { MatchLocked } from "../store/locks";

const BEAT = SECOND;
/** A beat on a silent connection does not hold up the next, but they must not use up the pool. */
const MOST_BEATS_AT_ONCE = 3;
const BATCH = 20;
const PAUSE_MS = 20;

/**
 * Writes the downtime into each running match, the most urgent first and a few at a time. A match that is read has it
 * anyway; this is for open pages, and for `dueAt` after the clock was set back.
 */
async function spreadDowntime(site: Site, downtimeMs: number, isWanted: () => boolean): Promise<void> {
  let last: { id: string; dueAt: Date | null } | undefined;
  do {
    const from = last?.dueAt ?? new Date(0);
    const batch = await site.db.match.findMany({
      where: {
        status: "playing",
        downtimeMs: { not: downtimeMs },
        dueAt: { gte: from },
        OR: [{ dueAt: { gt: from } }, { id: { gt: last?.id ?? "" } }],
      },
      select: { id: true, dueAt: true },
      orderBy: [{ dueAt: "asc" }, { id: "asc" }],
      take: BATCH,
    });
    for (const { id } of batch) {
      if (!isWanted()) return;
      await saveDowntime(site, id).catch((error: unknown) => {
        // A match that is locked or broken is passed over.
        if (isOutage(error) && !(error instanceof MatchLocked)) throw error;
      });
    }
    last = batch[BATCH - 1];
    if (last) await sleep(PAUSE_MS);
  } while (last);
}

/** Beats on a timer of its own, so that a scheduler with much to do is not taken for an outage. */
export async function startHeartbeat(site: Site): Promise<{ stop(): Promise<void> }> {
  const beats = new Set<Promise<void>>();
  const liveness = watchLoop(site, "heartbeat");
  let isStopped = false;
  let isFailing = false;
  /** The latest change of the total, until every running match has it. */
  let unspread: { readonly downtimeMs: number } | undefined;
  let spreading: Promise<void> | undefined;

  function onDowntime(downtimeMs: number): void {
    unspread = { downtimeMs };
  }

  function spread(): void {
    const change = unspread;
    if (spreading || !change || isStopped) return;
    spreading = spreadDowntime(site, change.downtimeMs, () => !isStopped && unspread === change)
      .then(() => {
        if (unspread === change) unspread = undefined;
      })
      .catch((err: unknown) => site.log.warn({ err }, "Could not write the downtime into every match"))
      .finally(() => {
        spreading = undefined;
      });
  }

  async function beatOnce(): Promise<void> {
    try {
      await beat(site);
      liveness.turned();
      isFailing = false;
      spread();
    } catch (err) {
      if (!isFailing) site.log.error({ err }, "The heartbeat cannot write to the database, so all clocks stand still");
      isFailing = true;
    }
  }

  function tick(): void {
    timer = setTimeout(tick, BEAT);
    if (beats.size >= MOST_BEATS_AT_ONCE) return;
    const running = beatOnce().finally(() => beats.delete(running));
    beats.add(running);
  }

  site.signals.on("downtimeChanged", onDowntime);
  await beat(site);
  let timer = setTimeout(tick, BEAT);
  spread();
  return {
    async stop(): Promise<void> {
      isStopped = true;
      liveness.stop();
      clearTimeout(timer);
      site.signals.off("downtimeChanged", onDowntime);
      await Promise.all([...beats, spreading]);
    },
  };
}
