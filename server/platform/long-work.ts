import { setImmediate as letOthersRun } from "node:timers/promises";
import { message } from "@/messages/message";
import { Refusal } from "./errors";
import { createFairQueue } from "./fair-queue";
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

const queues = perSite(() => createFairQueue(LONG_WORK.running));

export const queueLongWork = <Result>(site: Site, client: string, work: () => Promise<Result>): Promise<Result> =>
  queues(site).run(client, work);

/** Like `queueLongWork`, but it refuses at once when the queue is long. */
export async function runLongWork<Result>(site: Site, client: string, work: () => Promise<Result>): Promise<Result> {
  const queue = queues(site);
  if (queue.lengthFor(client) >= LONG_WORK.waitingByClient || queue.length() >= LONG_WORK.waiting) {
    throw new Refusal("TOO_MANY_REQUESTS", message("history:refusal.busy"));
  }
  return queue.run(client, work);
}
