import { expect, test } from "vitest";
import { watchLoop } from "@/server/platform/liveness";
import { after, MINUTE } from "@/server/platform/time";
import { closedPort } from "../support/ports";
import { shareSite } from "../support/site";

const metricsPort = await closedPort();
const { site, url } = await shareSite({ METRICS_PORT: String(metricsPort) });

async function health() {
  const response = await fetch(`${url}/api/health`);
  return [response.status, await response.json()];
}
const metrics = async () => (await fetch(`http://127.0.0.1:${metricsPort}`)).text();

test("health fails, and names it, while a loop has stopped turning", async () => {
  expect(await health()).toEqual([200, { ok: true }]);
  const watch = watchLoop(site, "sweeper", 500);
  await expect.poll(health).toEqual([503, { ok: false, failing: ["sweeper"] }]);
  expect((await fetch(`${url}/api/live`)).status).toBe(200);
  const turning = setInterval(watch.turned, 20);
  await expect.poll(health).toEqual([200, { ok: true }]);
  clearInterval(turning);
  watch.stop();
});

test("the scheduler, the heartbeat and the worker are watched", async () => {
  const watched = (await metrics()).match(/(?<=^afterimage_since_turn_seconds\{loop=")\w+/gm);
  expect(watched).toEqual(expect.arrayContaining(["heartbeat", "scheduler", "worker"]));
});

test("metrics show how long the oldest due job has waited", async () => {
  expect(await metrics()).toMatch(/^afterimage_oldest_due_job_seconds 0$/m);
  const job = (id: string, minutes: number) => ({
    id,
    kind: "unknown",
    payload: {},
    runAt: after(site.now(), minutes * MINUTE),
  });
  await site.db.job.createMany({
    data: [job("late", -2), job("early", 5), { ...job("failed", -9), failedAt: site.now() }],
  });
  expect(await metrics()).toMatch(/^afterimage_oldest_due_job_seconds 120$/m);
  await site.db.job.deleteMany();
});

test.each(["/m/%", "/m/%E0%A4%A", "/join/%00", "/%ff/x"])("%s is a bad address, not a fault of ours", async (path) => {
  expect((await fetch(url + path)).status).toBe(400);
});
