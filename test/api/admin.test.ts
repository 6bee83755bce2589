import { expect, test } from "vitest";
import { PASSWORD, signUp } from "../support/accounts";
import { answerTo, tally } from "../support/calls";
import { facesIn, move, newTable, openMatch, playToEnd, QUICK } from "../support/matches";
import { newIdentity, shareSite } from "../support/site";

const testSite = await shareSite();
const { site, person, signedOut, mail } = testSite;
const boss = await person({ admin: true });
const { admin, ruleset } = boss.api;

const offered = async (game = "platypus") =>
  (await ruleset.list.query({ game })).map(({ name, version }) => `${name} ${version}`);
const lastAudited = async (topic) => (await admin.audit.query({ topic })).items[0];
const finished = async ({ id }) => {
  await expect.poll(async () => (await admin.labRun.query({ id })).status, { timeout: 100_000 }).not.toBe("running");
  return admin.labRun.query({ id });
};

test("publishing makes a new version from Classic's settings, and says who changed what", async () => {
  const publish = (name, rules) => ruleset.publish.mutate({ game: "platypus", name, rules });
  const first = await publish("House", { handSize: 2 });
  const older = await newTable(testSite, { rulesetId: first.id });
  const versions = await Promise.all([publish(" house ", { handSize: 4 }), publish("HOUSE", { handSize: 4 })]);
  expect([first, ...versions].map(({ version }) => version).sort()).toEqual([1, 2, 3]);
  expect((await ruleset.list.query({ game: "platypus" })).find(({ name }) => name === "House")).toMatchObject({
    version: 3,
    rules: { rows: 6, handSize: 4 },
    differences: [{ label: "Hand size", from: "3", to: "4" }],
  });
  expect((await move(older.first, older.id, { type: "reveal", cell: 0 })).view.hand).toHaveLength(2);
  expect((await admin.audit.query({ topic: "platypus" })).items[1]).toMatchObject({
    actor: boss.name,
    text: "Published Platypus House, version 2: Hand size 2 → 4.",
  });
});

test.each([
  ["platypus", { rows: 8, columns: 8 }, "Too few tiles"],
  ["platypus", { jokers: 2 }, "no setting called jokers"],
  ["cascade", { startRows: 9 }, "startRows must be at most the height"],
  ["cascade", { minRowMs: 0 }, "minRowMs must be a whole number from 100"],
])("%s rules %j are refused with the reason", async (game, rules, reason) => {
  expect(await answerTo(ruleset.publish.mutate({ game, name: "Bad", rules }))).toContain(reason);
});

test("a ruleset can be made the default or retired, but there is always a default", async () => {
  await admin.setRulesetRole.mutate({ id: "cascade-frenzy-1", role: "default" });
  expect(await answerTo(admin.setRulesetRole.mutate({ id: "cascade-frenzy-1", role: "retired" }))).toMatch(
    /is the default/,
  );
  await admin.setRulesetRole.mutate({ id: "cascade-classic-1", role: "retired" });
  await ruleset.publish.mutate({ game: "cascade", name: "Frenzy", rules: {} });
  expect(await offered("cascade")).toEqual(["Frenzy 2"]);
  expect((await openMatch(boss, { game: "cascade" })).ruleset).toMatchObject({ name: "Frenzy", version: 2 });
});

test("a draft is on offer to nobody, can be played against bots at once, and goes when it is published", async () => {
  const draft = { game: "platypus", name: "Tiny", rules: { rows: 3 } };
  const { id } = await admin.saveDraft.mutate(draft);
  const trial = await admin.tryDraft.mutate({ ...draft, seats: 3 });
  expect(trial).toMatchObject({
    status: "playing",
    isRated: false,
    rules: { rows: 3 },
    ruleset: { name: "Tiny (draft)" },
  });
  expect(String(await offered())).not.toContain("Tiny");
  expect((await admin.workbench.query({ game: "platypus" })).drafts).toMatchObject([{ id, editorName: boss.name }]);
  await ruleset.publish.mutate({ ...draft, draftId: id });
  expect([(await admin.workbench.query({ game: "platypus" })).drafts, await offered()]).toEqual([
    [],
    expect.arrayContaining(["Tiny 1"]),
  ]);
  await boss.api.match.resign.mutate({ id: trial.id });
});

test("the form has every setting, Cascade's table of levels included, with its bounds", async () => {
  const { fields, versions } = await admin.workbench.query({ game: "cascade" });
  expect(fields.map(({ key }) => key).sort()).toEqual(Object.keys(versions[0].rules).sort());
  expect(fields.find(({ key }) => key === "levels")).toMatchObject({
    kind: "table",
    min: 1,
    max: 30,
    columns: { 0: { key: "types", min: 1, max: 12 } },
  });
});

test("the lab sets a draft beside the current version and its real matches", async () => {
  await playToEnd(await newTable(testSite, { rulesetId: QUICK }));
  const task = {
    type: "simulate",
    game: "platypus",
    rules: { rows: 2, endAtTiles: 8 },
    seats: 2,
    games: 30,
    currentId: QUICK,
  };
  const { result } = await finished(await admin.startLab.mutate(task));
  expect([result.draft.games, result.current.games, result.real.games]).toEqual([30, 30, 1]);
  expect(result.draft.meanTurns).toBeLessThan(result.current.meanTurns);
});

test("a lab run shows progress and can be cancelled, and one that cannot be done says why", async () => {
  const { id } = await admin.startLab.mutate({ type: "simulate", game: "cascade", rules: {}, seats: 1, games: 5000 });
  await expect.poll(async () => (await admin.labRun.query({ id })).progress, { timeout: 100_000 }).toBeGreaterThan(0);
  await admin.cancelLab.mutate({ id });
  await testSite.settle();
  expect(await admin.labRun.query({ id })).toMatchObject({ status: "cancelled", result: null });
  const failed = await finished(
    await admin.startLab.mutate({ type: "propose", game: "cascade", rules: {}, rates: [0.5] }),
  );
  expect(failed).toMatchObject({
    status: "failed",
    result: { message: "Give one clear rate for each of the 10 levels." },
  });
});

test("a suspended account is shut out by cookie, password and token, until it is reinstated", async () => {
  const [ann, script] = [await signUp(testSite), await person()];
  const [found] = await admin.users.query({ search: ` ${ann.email.toUpperCase()}` });
  for (const id of [found.id, script.id]) await admin.changeUser.mutate({ id, change: "suspend" });
  const signIn = () => answerTo(signedOut.account.signIn.mutate({ login: ann.name, password: PASSWORD }));
  expect([await ann.api.account.me.query(), await script.api.account.me.query()]).toEqual([null, null]);
  expect(await signIn()).toMatch(/^FORBIDDEN: This account is suspended/);
  await admin.changeUser.mutate({ id: ann.id, change: "reinstate" });
  expect([await signIn(), (await lastAudited("site")).text]).toEqual(["OK", `Reinstated ${ann.name}.`]);
});

test("closed registration admits no new account or guest", async () => {
  await admin.setRegistration.mutate({ isOpen: false });
  const { account } = signedOut;
  expect(
    await tally([account.signUp.mutate({ ...newIdentity(), password: PASSWORD }), account.enterAsGuest.mutate({})]),
  ).toEqual({ FORBIDDEN: 2 });
  await admin.setRegistration.mutate({ isOpen: true });
});

test("a cancelled match takes no more moves and opens nothing", async () => {
  const { id, first } = await newTable(testSite);
  await move(first, id, { type: "reveal", cell: 0 });
  await admin.cancelMatch.mutate({ id: `${site.url}/m/${id}` });
  expect(await answerTo(move(first, id, { type: "reveal", cell: 1 }))).toBe("BAD_REQUEST: This match was cancelled.");
  expect(await first.api.match.get.query({ id })).toMatchObject({ view: null, seed: null, turn: null });
});

test("the mail queue shows failures without their bodies, and retries them; a test email gives the server's answer", async () => {
  await testSite.settle();
  mail.misbehave("rejectRecipient");
  await signedOut.account.requestLink.mutate({ purpose: "signIn", email: "stuck@example.com" });
  await testSite.settle();
  const queue = await admin.mailQueue.query();
  expect(queue.items[0]).toMatchObject({
    type: "signIn",
    to: "stuck@example.com",
    lastError: expect.stringContaining("550"),
  });
  expect(JSON.stringify(queue)).not.toContain("http");
  expect(await answerTo(admin.sendTestMail.mutate())).toContain("No such mailbox");
  expect((await admin.overview.query()).checklist.map(({ isDone }) => isDone).slice(0, 2)).toEqual([false, false]);
  mail.recover();
  await admin.retryMail.mutate({ id: queue.items[0].id });
  await mail.next("stuck@example.com");
});

test("one corrupt match fails alone, the admins are told once, and they can cancel it", async () => {
  const { id, first } = await newTable(testSite, { turnSeconds: 60 });
  const sound = await openMatch(first);
  await site.db.match.update({ where: { id }, data: { state: { board: "DRAW:red" } } });
  const answer = await answerTo(first.api.match.get.query({ id }));
  expect([answer.split(":")[0], facesIn(answer)]).toEqual(["INTERNAL_SERVER_ERROR", []]);
  await mail.next(boss.email, /is broken/);
  expect((await first.api.match.list.query()).items).toMatchObject([{ id: sound.id }]);
  const healthy = await newTable(testSite, { turnSeconds: 60 });
  await testSite.advance(60_000);
  expect((await healthy.first.api.match.get.query({ id: healthy.id })).status).toBe("finished");
  expect((await testSite.inbox(boss.email)).filter(({ subject }) => /is broken/.test(subject))).toHaveLength(1);
  await admin.cancelMatch.mutate({ id: (await admin.overview.query()).brokenMatches[0] });
  expect((await admin.overview.query()).brokenMatches).toEqual([]);
});

test("the last admin cannot go, even when two remove each other at once", async () => {
  expect(
    await tally(["removeAdmin", "suspend"].map((change) => admin.changeUser.mutate({ id: boss.id, change }))),
  ).toEqual({ CONFLICT: 2 });
  const other = await person();
  await admin.changeUser.mutate({ id: other.id, change: "grantAdmin" });
  const remove = ({ api }, { id }) => api.admin.changeUser.mutate({ id, change: "removeAdmin" });
  expect((await tally([remove(boss, other), remove(other, boss)])).OK).toBe(1);
  expect(await site.db.user.count({ where: { isAdmin: true } })).toBe(1);
});
