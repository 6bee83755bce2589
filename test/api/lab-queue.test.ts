import { expect, test } from "vitest";
import { MINUTE } from "@/server/platform/time";
import { ENDING_CHECKS } from "@/server/workshop/lab/check-ending";
import { takeRun } from "@/server/workshop/lab/queue";
import { LAB_QUOTAS } from "@/server/workshop/lab/quotas";
import { labKind } from "@/server/workshop/lab/run-lab";
import { answerTo, tally, times } from "../support/calls";
import { finishRun, LAB_PATIENCE, LONG_TASK, QUICK_TASK, statusOf } from "../support/lab";
import { shareSite } from "../support/site";

const testSite = await shareSite();
const { site, person } = testSite;

async function start({ api }, task) {
  await testSite.skip(1);
  return api.lab.start.mutate({ task });
}
const placeOf = async ({ api }, run) => (await api.lab.get.query(run)).place;

test("one run goes ahead of another account's many, and each knows its place", async () => {
  const [busy, ann, bob] = [await person(), await person(), await person()];
  const many = [];
  while (many.length < LAB_QUOTAS.unfinished) many.push(await start(busy, LONG_TASK));
  expect(await answerTo(start(busy, LONG_TASK))).toMatch(/^TOO_MANY_REQUESTS: You have 5 runs/);
  const next = many[labKind.concurrency];
  await expect.poll(() => placeOf(busy, next), LAB_PATIENCE).toBe(1);

  const [anns, annsSecond] = [await start(ann, QUICK_TASK), await start(ann, QUICK_TASK)];
  const bobs = await start(bob, QUICK_TASK);
  expect([await placeOf(ann, anns), await placeOf(bob, bobs), await placeOf(ann, annsSecond)]).toEqual([1, 2, 3]);
  await ann.api.lab.delete.mutate(annsSecond);
  await busy.api.lab.cancel.mutate(many[0]);
  expect([(await finishRun(ann, anns)).status, (await finishRun(bob, bobs)).status]).toEqual(["done", "done"]);
  expect(await statusOf(busy, many.at(-1).id)).toBe("waiting");
  for (const run of many) await busy.api.lab.cancel.mutate(run);
  await testSite.settle();
});

test("a job that starts again takes the run that it had", async () => {
  const run = (id) => ({ id, task: QUICK_TASK, status: "running", createdAt: site.now() });
  await site.db.labRun.createMany({ data: [run("a"), run("b")] });
  const taken = [];
  for (const job of ["one", "two", "one", "three"]) taken.push(await takeRun(site, job));
  expect(taken).toEqual(["a", "b", "a", null]);
  await site.db.labRun.deleteMany({ where: { ownerId: null } });
});

test("a run that outlasts its time is stopped, and says what to do", async () => {
  const ann = await person();
  const run = await start(ann, LONG_TASK);
  await expect.poll(async () => (await ann.api.lab.get.query(run)).progress, LAB_PATIENCE).toBeGreaterThan(0);
  await testSite.skip(LAB_QUOTAS.minutes * MINUTE + 1);
  expect(await finishRun(ann, run)).toMatchObject({
    status: "failed",
    result: { message: expect.stringContaining("fewer games") },
  });
});

test("one account's checks for endless rules are few, and another's is answered among them", async () => {
  const [busy, ann] = [await person(), await person()];
  const check = ({ api }, rules) => api.lab.checkEnding.mutate({ game: "cascade", rules });
  const flood = tally(times(12, (index) => check(busy, { target: 20 + index })));
  const endless = { types: 1, matchPoints: 1, longestScoredChain: 2, target: 1_000_000 };
  expect((await check(ann, endless)).warning).toContain("may never end");
  expect(await flood).toEqual({
    OK: ENDING_CHECKS.waitingByAccount,
    TOO_MANY_REQUESTS: 12 - ENDING_CHECKS.waitingByAccount,
  });
});
