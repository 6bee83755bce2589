import pg from "pg";
import { expect, test, vi } from "vitest";
import { installShippedRulesets } from "@/server/rulesets/install-shipped";
import { times } from "../support/calls";
import { scorePair } from "../support/challenges";
import { concede } from "../support/matches";
import { shareSite } from "../support/site";

const testSite = await shareSite();
const { site, person } = testSite;
const [ann, bob] = [await person({ admin: true }), await person()];
const game = "platypus";
const { api } = ann;

const CALLS = {
  account: () => api.account.me.query(),
  offered: () => api.ruleset.list.query({ game }),
  versions: () => api.ruleset.versions.query(),
  history: () => api.history.list.query({}),
  historyOfGame: () => api.history.list.query({ game, opponent: bob.name }),
  matches: () => api.match.list.query({}),
  bests: () => api.match.bests.query(),
  profile: () => api.people.profile.query({ name: ann.name }),
  progress: () => api.progress.get.query(),
  soloBoard: () => api.leaderboard.solo.query({ rulesetId: "cascade-classic-1", period: "ever" }),
  dailies: () => api.daily.today.query(),
  newMatch: () => api.match.create.mutate({ game, seats: 2 }).then(({ id }) => api.match.cancel.mutate({ id })),
  workbench: () => api.admin.workbench.query({ game }),
  overview: () => api.admin.overview.query(),
  publish: () => api.ruleset.publish.mutate({ game, name: "Quick", rules: {} }),
  startUp: () => installShippedRulesets(site.db, site.now()),
  ownVariants: () => api.variant.mine.query(),
};
const PAGES = { listed: () => api.variant.listed.query(), all: () => api.admin.variants.query() };

/** The rows of rulesets and variants that a plan went through, whether it kept them or not. */
function rowsRead(plan) {
  const isOurs = ["Ruleset", "Variant"].includes(plan["Relation Name"]);
  const own = isOurs ? (plan["Actual Rows"] + (plan["Rows Removed by Filter"] ?? 0)) * plan["Actual Loops"] : 0;
  return (plan.Plans ?? []).reduce((sum, inner) => sum + rowsRead(inner), own);
}

async function measure(call) {
  await testSite.settle();
  const spy = vi.spyOn(pg.Client.prototype, "query");
  await call();
  const reads = spy.mock.calls
    .map(([query, values]) => ({ text: query.text ?? query, values: query.values ?? values }))
    .filter(({ text }) => /^\s*(SELECT|WITH RECURSIVE)/.test(text) && /"(Ruleset|Variant|Seat)"/.test(text));
  spy.mockRestore();
  let rows = 0;
  for (const { text, values } of reads) {
    const explained = await site.pool.query(
      `EXPLAIN (ANALYZE, FORMAT JSON) ${text}`,
      Array.isArray(values) ? values : [],
    );
    rows += rowsRead(explained.rows[0]["QUERY PLAN"][0].Plan);
  }
  return {
    queries: reads.filter(({ text }) => /"(Ruleset|Variant)"/.test(text) || !/"dueAt"/.test(text)).length,
    rows,
  };
}

async function measureAll(calls) {
  const costs = {};
  for (const [name, call] of Object.entries(calls)) costs[name] = await measure(call);
  return costs;
}

async function addVariants(count) {
  const now = site.now();
  const owners = await Promise.all(times(20, () => person()));
  const ids = times(count, (index) => `variant${index}`);
  const shared = (index) => ({
    game: index % 2 ? game : "cascade",
    name: index % 5 ? `Idea ${index}` : "Quick",
    createdAt: now,
  });
  await site.db.variant.createMany({
    data: ids.map((id, index) => ({
      ...shared(index),
      id,
      ownerId: owners[index % 20].id,
      visibility: "listed",
      updatedAt: now,
    })),
  });
  await site.db.ruleset.createMany({
    data: ids.map((id, index) => ({
      ...shared(index),
      id,
      variantId: id,
      scope: id,
      version: 1,
      description: "",
      rules: {},
      status: "unlisted",
    })),
  });
  await site.pool.query("ANALYZE");
}

test("a thousand variants add no query to any other page, and none reads through them", async () => {
  await concede(ann, bob);
  const run = await api.match.create.mutate({ game: "cascade", seats: 1 });
  await scorePair(testSite, ann, run.id);
  await api.match.resign.mutate(run);
  // The first look fills caches and counts achievements.
  for (const call of Object.values(CALLS)) await call();
  const before = await measureAll(CALLS);
  await addVariants(1000);
  const after = await measureAll({ ...CALLS, ...PAGES });

  for (const name of Object.keys(CALLS)) expect(after[name].queries, name).toBeLessThanOrEqual(before[name].queries);
  for (const [name, { rows }] of Object.entries(after)) expect.soft(rows, name).toBeLessThan(100);
  expect((await measure(() => site.db.ruleset.findMany({ where: { game } }))).rows).toBeGreaterThan(500);
});
