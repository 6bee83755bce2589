import { setImmediate as letOthersRun } from "node:timers/promises";
import pLimit, { type LimitFunction } from "p-limit";
import { message } from "@/messages/message";
import { Refusal } from "./errors";
import { perSite } from "./per-site";
import type { Site } from "./site";

// Long work, such as playing a whole log again, shares the event loop and the heap with everybody's moves.

/** On each instance. Whatever runs holds memory, so only a few run while the rest wait. */
export const LONG_WORK = { running: 3, waitingByClient: 30, waiting: 500 } as const;
const SLICE_MS = 3;

/** Await what this returns after each small step of a long loop. It gives up the event loop every few milliseconds. */
export function createPacer(): () => Promise<void> | undefined {
  let sliceEndsAt = performance.now() + SLICE_MS;
  async function pause(): Promise<void> {
    await letOthersRun();
    sliceEndsAt = performance.now() + SLICE_MS;
  }
  return () => (performance.now() < sliceEndsAt ? undefined : pause());
}

interface ClientQueue {
  readonly limit: LimitFunction;
  length: number;
}

const queues = perSite(() => ({ all: pLimit(LONG_WORK.running), byClient: new Map<string, ClientQueue>() }));

/** Runs one piece of work at a time for each client (such as an account), so that nobody can crowd out the others. */
export async function queueLongWork<Result>(site: Site, client: string, work: () => Promise<Result>): Promise<Result> {
  const { all, byClient } = queues(site);
  const own = byClient.get(client) ?? { limit: pLimit(1), length: 0 };
  byClient.set(client, own);
  own.length++;
  try {
    return await own.limit(() => all(work));
  } finally {
    if (--own.length === 0) byClient.delete(client);
  }
}

/** Like `queueLongWork`, but it refuses at once when the queue is long. */
export async function runLongWork<Result>(site: Site, client: string, work: () => Promise<Result>): Promise<Result> {
  const { byClient } = queues(site);
  let waiting = 0;
  for (const { length } of byClient.values()) waiting += length;
  if ((byClient.get(client)?.length ?? 0) >= LONG_WORK.waitingByClient || waiting >= LONG_WORK.waiting) {
    throw new Refusal("TOO_MANY_REQUESTS", message("history:refusal.busy"));
  }
  return queueLongWork(site, client, work);
}
