import { expect, inject, test } from "vitest";
import { labKind } from "@/server/workshop/lab/run-lab";
import { apiClient } from "../../support/client";
import { finishRun, LAB_PATIENCE, LONG_TASK, QUICK_TASK } from "../../support/lab";
import { createDatabase } from "../../support/postgres";
import { shareSite } from "../../support/site";

const settings = {
  DATABASE_URL: await createDatabase(inject("postgresUrl") ?? ""),
  AUTH_SECRET: "the same on all instances",
};
const [one, other] = await Promise.all([shareSite(settings), shareSite(settings)]);

test("instances share one fair queue of lab runs, and take each run once", async () => {
  const [busy, ann] = [await one.person(), await one.person()];
  const annOnOther = { api: apiClient(other.url, undefined, ann.headers) };
  const slots = 2 * labKind.concurrency;
  for (let count = 0; count <= slots; count++) await busy.api.lab.start.mutate({ task: LONG_TASK });
  // Each test site's clock stands still, and must not be behind the jobs' times.
  const latest = Math.max(one.site.now().getTime(), other.site.now().getTime());
  for (const instance of [one, other]) await instance.skip(latest - instance.site.now().getTime());
  const withStatus = async (wanted) => (await busy.api.lab.list.query()).filter(({ status }) => status === wanted);
  await expect.poll(() => withStatus("running"), LAB_PATIENCE).toHaveLength(slots);

  const run = await annOnOther.api.lab.start.mutate({ task: QUICK_TASK });
  const [waiting] = await withStatus("waiting");
  expect([(await ann.api.lab.get.query(run)).place, (await busy.api.lab.get.query({ id: waiting.id })).place]).toEqual([
    1, 2,
  ]);
  for (const { id } of await withStatus("running")) await busy.api.lab.cancel.mutate({ id });
  await busy.api.lab.cancel.mutate({ id: waiting.id });
  expect((await finishRun(annOnOther, run)).status).toBe("done");
});
