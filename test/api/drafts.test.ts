import { expect, test } from "vitest";
import { answerTo, tally, times } from "../support/calls";
import { QUICK } from "../support/matches";
import { shareSite } from "../support/site";

const testSite = await shareSite();
const { admin, ruleset } = (await testSite.person({ admin: true })).api;
const game = "platypus";

const draftsCalled = async (name) => (await admin.workbench.query({ game })).drafts.filter((one) => one.name === name);
const offered = async () => (await ruleset.list.query({ game })).map(({ name, version }) => `${name} ${version}`);

test("a draft is saved or published only over the revision that its editor saw", async () => {
  const draft = { game, id: "shared", name: "Shared", baseId: QUICK };
  await admin.saveDraft.mutate({ ...draft, revision: 0 });
  const saves = times(4, (rows) => admin.saveDraft.mutate({ ...draft, revision: 1, rules: { rows: rows + 2 } }));
  expect(await tally(saves)).toEqual({ OK: 1, CONFLICT: 3 });
  expect(await answerTo(ruleset.publish.mutate({ ...draft, draftId: "shared", draftRevision: 1 }))).toMatch(
    /^CONFLICT: .* saved this draft elsewhere/,
  );
  expect(await draftsCalled("Shared")).toMatchObject([{ revision: 2, baseId: QUICK }]);
  await ruleset.publish.mutate({ ...draft, draftId: "shared", draftRevision: 2 });
  expect(await draftsCalled("Shared")).toEqual([]);
});

test("two editors cannot start two drafts under one name", async () => {
  const saves = ["Twin", " twin "].map((name) => admin.saveDraft.mutate({ game, name, revision: 0 }));
  expect(await tally(saves)).toEqual({ OK: 1, CONFLICT: 1 });
});

test("only one of two publications after the same version goes through", async () => {
  const publish = (rows) => ruleset.publish.mutate({ game, name: "Quick", rules: { rows }, afterVersion: 1 });
  expect(await tally([publish(3), publish(4)])).toEqual({ OK: 1, CONFLICT: 1 });
  expect(await offered()).toContain("Quick 2");
});

test("a retired name stays retired under a new version, unless it is offered again", async () => {
  await admin.setRulesetRole.mutate({ id: "platypus-balanced-1", role: "retired" });
  await ruleset.publish.mutate({ game, name: "balanced" });
  expect(String(await offered())).not.toContain("Balanced");
  await ruleset.publish.mutate({ game, name: "Balanced", offerAgain: true });
  expect(await offered()).toContain("Balanced 3");
  const { versions } = await admin.workbench.query({ game });
  expect(versions.filter(({ isRetired }) => isRetired)).toEqual([]);
});

test("rules under which bots never finish get a warning, and Classic gets none", async () => {
  const endless = { types: 1, matchPoints: 1, longestScoredChain: 2, target: 1_000_000 };
  expect((await admin.checkEnding.mutate({ game: "cascade", rules: endless })).warning).toContain("may never end");
  expect(await admin.checkEnding.mutate({ game: "cascade" })).toEqual({ warning: null });
});
