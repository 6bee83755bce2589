import { expect, test } from "vitest";
import { DAY } from "@/server/platform/time";
import { newId } from "@/server/platform/tokens";
import { pruneLabRuns } from "@/server/workshop/lab/prune";
import { LAB_QUOTAS } from "@/server/workshop/lab/quotas";
import { findSimulatedReport } from "@/server/workshop/lab/simulated-report";
import { PASSWORD, signUp, verify } from "../support/accounts";
import { answerTo, times } from "../support/calls";
import { QUICK_TASK, runToEnd } from "../support/lab";
import { shareSite } from "../support/site";
import { makeVariant } from "../support/variants";

const testSite = await shareSite();
const { site, person, signedOut } = testSite;
const [ann, bob, boss] = [await person(), await person(), await person({ admin: true })];

const first = await makeVariant(ann, { name: "Pocket" });
const kept = await runToEnd(ann, { ...QUICK_TASK, currentId: "platypus-classic-1" }, { rulesetId: first.rulesetId });
const stored = await site.db.labRun.findUniqueOrThrow({ where: { id: kept.id } });

/** A finished run, without the wait for its process. */
async function copyRun({ id: ownerId }, changes = {}) {
  await testSite.skip(1);
  const data = { ...stored, id: newId(), ownerId, variantId: null, rulesetId: null, createdAt: site.now(), ...changes };
  return { id: (await site.db.labRun.create({ data })).id };
}
const idsOf = async ({ api }, filter = {}) => (await api.lab.list.query(filter)).map(({ id }) => id);

test("an ordinary account sets a version beside another, and finds the run again", async () => {
  expect(kept).toMatchObject({ status: "done", title: "Pocket 1 against Classic 1", stale: [], variantId: first.id });
  expect(kept.changes.differences).toEqual([{ label: "Rows", from: "6", to: "3" }]);
  const [mine, classic] = kept.result.sideBySide.columns;
  expect([mine.name, mine.games, classic.name, classic.games]).toEqual(["Pocket 1", 10, "Classic 1", 10]);
  expect(mine.measures.turns.value).toBeLessThan(classic.measures.turns.value);
  expect([await idsOf(ann, { variantId: first.id }), await idsOf(ann, { game: "platypus" })]).toEqual([[kept.id], []]);
  expect(await idsOf(bob, { variantId: first.id })).toEqual([]);
});

test("a sweep, a search and a proposal of targets each give their result", async () => {
  const swept = await runToEnd(bob, { ...QUICK_TASK, type: "sweep", setting: { key: "rows", from: 2, to: 3 } });
  expect(swept).toMatchObject({
    title: "Sweep of Draft: Rows",
    result: { sweep: { points: [{ label: "2" }, { label: "3" }] } },
  });
  const asked = { goals: [{ measure: "actionShare", min: 0.4 }], vary: [{ key: "matchOn" }] };
  const { result } = await runToEnd(bob, { ...QUICK_TASK, type: "search", ...asked });
  expect(result.search.proposals).toMatchObject([
    { games: 10, rules: { rows: 3, matchOn: "face" }, differences: [{}] },
  ]);
  const rules = { levels: [{ types: 8, rowMs: 1000, speedUpPercent: 0, target: 60 }] };
  const proposed = await runToEnd(bob, { type: "propose", game: "cascade", rules, rates: [0.5] });
  expect(proposed.result.proposal.levels).toMatchObject([{ asked: 0.5 }]);
  expect(await idsOf(bob, { game: "cascade" })).toEqual([proposed.id]);
});

test.each([
  [{ seats: 6 }, {}, /^BAD_REQUEST: The number of seats must be .* from 2 to 5/],
  [{ games: 5001 }, {}, /^BAD_REQUEST: .*games/],
  [{ rules: { rows: 12 } }, {}, /^BAD_REQUEST: .*tiles/],
  [{ currentId: "cascade-classic-1" }, {}, /^BAD_REQUEST: currentId is of another game/],
  [{ type: "sweep", setting: { key: "tiles" } }, {}, /^BAD_REQUEST: .*cannot vary it/],
  [{ type: "search", goals: [], vary: [] }, {}, /^BAD_REQUEST: Choose at least one goal/],
  [{ type: "propose", rates: [0.5] }, {}, /^BAD_REQUEST: Platypus has no levels/],
  [{ currentId: first.rulesetId }, {}, /^NOT_FOUND/],
  [{}, { rulesetId: first.rulesetId }, /^NOT_FOUND/],
  [{}, { variantId: first.id }, /^NOT_FOUND/],
])(
  "a task that cannot be done, or that names somebody's private rules, is refused at once (%#)",
  async (changes, about, cause) => {
    const cy = await person();
    expect(await answerTo(cy.api.lab.start.mutate({ task: { ...QUICK_TASK, ...changes }, ...about }))).toMatch(cause);
    expect(await idsOf(cy)).toEqual([]);
  },
);

test("the lab needs a confirmed account and an open workshop, but kept runs can still be read", async () => {
  const answers = ({ api }) =>
    Promise.all(
      [api.lab.start.mutate({ task: QUICK_TASK }), api.lab.checkEnding.mutate({ game: "cascade" })].map(answerTo),
    );
  const refused = times(2, () => expect.stringMatching(/^FORBIDDEN/));
  expect(await answers(await signUp(testSite))).toEqual(refused);
  await boss.api.admin.setWorkshop.mutate({ isOpen: false });
  expect([await answers(ann), (await ann.api.lab.get.query({ id: kept.id })).status]).toEqual([refused, "done"]);
  await boss.api.admin.setWorkshop.mutate({ isOpen: true });
});

test("a run is its owner's alone until it is shared, and its link gives away no variant's link", async () => {
  const { id } = kept;
  const calls = ({ lab }) => [
    lab.cancel.mutate({ id }),
    lab.delete.mutate({ id }),
    lab.share.mutate({ id, isShared: false }),
  ];
  const notFound = expect.stringMatching(/^NOT_FOUND/);
  expect(await answerTo(bob.api.lab.get.query({ id }))).toEqual(notFound);
  await ann.api.lab.share.mutate({ id, isShared: true });
  expect(await Promise.all(calls(bob.api).map(answerTo))).toEqual(times(3, () => notFound));
  const seen = await signedOut.lab.get.query({ id });
  expect(seen).toMatchObject({ isOwn: false, result: kept.result });
  expect(JSON.stringify(seen)).not.toMatch(new RegExp(`${first.id}|${first.rulesetId}|${ann.id}`));
  await ann.api.lab.share.mutate({ id, isShared: false });
  expect(await answerTo(signedOut.lab.get.query({ id }))).toEqual(notFound);
});

test("a takedown ends the links to a variant's runs, and takes its name out of other people's", async () => {
  const [owner, reader] = [await person(), await person()];
  const { id, rulesetId } = await makeVariant(owner, { name: "Rude", visibility: "listed" });
  expect((await reader.api.lab.choices.query({ game: "platypus" })).versions.at(-1)).toEqual({
    id: rulesetId,
    name: "Rude 1",
  });
  const own = await copyRun(owner, { variantId: id, rulesetId, isShared: true });
  const other = await copyRun(reader, { task: { ...stored.task, currentId: rulesetId } });
  expect((await reader.api.lab.get.query(other)).title).toBe("Draft against Rude 1");
  await boss.api.admin.takeDownVariant.mutate({ id, reason: "Its name." });
  expect(await answerTo(signedOut.lab.get.query(own))).toMatch(/^NOT_FOUND/);
  const later = [await reader.api.lab.get.query(other), await reader.api.lab.choices.query({ game: "platypus" })];
  expect(JSON.stringify(later)).not.toMatch(/Rude|Pocket/);
});

test("a run goes stale with a newer version of other rules, or with other bots", async () => {
  const cy = await person();
  const draft = await copyRun(cy);
  const { id, rulesetId } = await makeVariant(cy);
  const saved = await copyRun(cy, { variantId: id, rulesetId });
  const staleness = async (run) => (await cy.api.lab.get.query(run)).stale;
  expect([await staleness(saved), await idsOf(cy, { variantId: id })]).toEqual([[], [saved.id, draft.id]]);
  await makeVariant(cy, { id, rules: { rows: 4 } });
  expect(await staleness(saved)).toEqual(["version"]);
  expect(await staleness(await copyRun(cy, { labVersion: "1.0" }))).toEqual(["bots"]);
});

test("a version's simulation is its owner's run of the same rules, with today's bots", async () => {
  const cy = await person();
  const { rulesetId } = await makeVariant(cy);
  await copyRun(cy, { labVersion: "1.0" });
  expect(await findSimulatedReport(site.db, rulesetId)).toBeNull();
  await copyRun(cy);
  expect(await findSimulatedReport(site.db, rulesetId, 2)).toMatchObject({ games: 10 });
  expect(await findSimulatedReport(site.db, rulesetId, 3)).toBeNull();
});

test("past the quota, a new run takes the place of the oldest that is not shared", async () => {
  const cy = await person();
  const runs = [];
  for (let index = 0; index < LAB_QUOTAS.kept; index++)
    runs.push(await copyRun(cy, { isShared: index < LAB_QUOTAS.shared }));
  expect(await answerTo(cy.api.lab.share.mutate({ ...runs.at(-1), isShared: true }))).toMatch(/25 runs at most/);
  await cy.api.lab.cancel.mutate(await cy.api.lab.start.mutate({ task: QUICK_TASK }));
  const left = await idsOf(cy);
  expect(runs.filter(({ id }) => !left.includes(id))).toEqual([runs[LAB_QUOTAS.shared]]);
});

test("runs are exported, and go with their variant or their account", async () => {
  const cy = await signUp(testSite);
  await verify(testSite, cy);
  const { id } = await makeVariant(cy);
  const [loose, ofVariant] = [await copyRun(cy), await copyRun(cy, { variantId: id })];
  const file = await fetch(`${testSite.url}/api/download/lab-runs.json`, { headers: cy.headers });
  expect(await file.json()).toMatchObject([{ ...loose, result: { draft: { games: 10 } } }, ofVariant]);
  await cy.api.variant.delete.mutate({ id });
  expect(await idsOf(cy)).toEqual([loose.id]);
  await cy.api.settings.deleteAccount.mutate({ password: PASSWORD });
  expect(await site.db.labRun.count({ where: loose })).toBe(0);
});

test("pruning keeps the runs that are recent, shared or a variant's", async () => {
  const cy = await person();
  const { id: variantId } = await makeVariant(cy);
  const aged = (days, changes) => copyRun(cy, { createdAt: new Date(site.now().getTime() - days * DAY), ...changes });
  const staying = [await aged(89, {}), await aged(200, { isShared: true }), await aged(300, { variantId })];
  await aged(91, {});
  await aged(2, { status: "failed", variantId });
  await pruneLabRuns(site);
  expect(await idsOf(cy)).toEqual(staying.map(({ id }) => id));
});
