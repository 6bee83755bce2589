import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { transact } from "@/server/platform/db/transaction";
import { JobBlocked } from "@/server/platform/jobs/failures";
import { defineJob, handle } from "@/server/platform/jobs/kind";
import { enqueue, makeJob } from "@/server/platform/jobs/queue";
import { startWorker } from "@/server/platform/jobs/worker";
import { DAY, HOUR, MINUTE } from "@/server/platform/time";
import { shareSite } from "../support/site";

const { site } = await shareSite();

const kindOf = (name, more = {}) =>
  defineJob({
    name,
    schema: z.object({ text: z.string() }),
    concurrency: 1,
    timeLimitMs: MINUTE,
    retries: { firstWaitMs: MINUTE, longestWaitMs: HOUR, giveUpAfterMs: DAY },
    ...more,
  });

function work(kind, run) {
  const worker = startWorker(site, [handle(kind, run)]);
  onTestFinished(worker.stop);
  return worker;
}

const queue = (kind, payloads, tx = site.db) =>
  enqueue(
    site,
    tx,
    payloads.map((payload) => makeJob(kind, payload, site.now())),
  );
const rowsOf = ({ name }) => site.db.job.findMany({ where: { kind: name } });

test("a job that never ends is cut off at its time limit, and its slot goes to the next", async () => {
  const kind = kindOf("endless", { timeLimitMs: 50 });
  const signals = [];
  work(kind, (_site, { signal }) => new Promise(() => signals.push(signal)));
  await queue(kind, [{ text: "a" }, { text: "b" }]);
  const putBack = { attempts: 1, claim: null, lastError: "No end after 0.05 s." };
  await expect.poll(() => rowsOf(kind)).toMatchObject([putBack, putBack]);
  expect(signals.map(({ aborted }) => aborted)).toEqual([true, true]);
});

test("a payload that does not fit the schema never reaches the handler, and is kept", async () => {
  const kind = kindOf("typed");
  const heard = [];
  work(kind, async (_site, { payload }) => void heard.push(payload.text));
  await queue(kind, [{ text: 5 }, { text: "fits" }]);
  await expect.poll(() => rowsOf(kind)).toMatchObject([{ payload: { text: 5 }, lastError: expect.any(String) }]);
  expect(heard).toEqual(["fits"]);
});

test("a handler can name the wait before the next attempt", async () => {
  const kind = kindOf("throttled");
  work(kind, () => Promise.reject(new JobBlocked("Slow down", 7 * MINUTE)));
  await queue(kind, [{ text: "" }]);
  await expect.poll(() => rowsOf(kind)).toMatchObject([{ runAt: new Date(site.now().getTime() + 7 * MINUTE) }]);
});

test("stopping does not wait for ever on a job, and hands it back at once", async () => {
  const kind = kindOf("long");
  const run = vi.fn(() => new Promise(() => {}));
  const worker = work(kind, run);
  await queue(kind, [{ text: "" }]);
  await expect.poll(() => run).toHaveBeenCalled();
  await worker.stop();
  await expect.poll(() => rowsOf(kind)).toMatchObject([{ claim: null, runAt: site.now(), failedAt: null }]);
});

test("queueing wakes the worker after the commit, and not after a rollback", async () => {
  const kind = kindOf("unhandled");
  const woken = vi.fn();
  site.signals.on("jobsQueued", woken);
  const rolledBack = transact(site, (tx) =>
    queue(kind, [{ text: "" }], tx).then(() => Promise.reject(new Error("No"))),
  );
  await expect(rolledBack).rejects.toThrow("No");
  await transact(site, async (tx) => {
    await queue(kind, [{ text: "" }], tx);
    expect(woken).not.toHaveBeenCalled();
  });
  expect(woken).toHaveBeenCalledOnce();
  expect(await rowsOf(kind)).toMatchObject([{ attempts: 0 }]);
});
