import { expect, test } from "vitest";
import { QUOTAS } from "@/server/workshop/variants/quotas";
import { PASSWORD, signUp, verify } from "../support/accounts";
import { answerTo, tally, times } from "../support/calls";
import { scorePair } from "../support/challenges";
import { newGuest } from "../support/guests";
import { passTurn, playRound, seat } from "../support/matches";
import { shareSite, startSite } from "../support/site";
import { makeVariant } from "../support/variants";

const testSite = await shareSite();
const { site, url, person, signedOut } = testSite;
const game = "platypus";

const codeOf = async (call) => (await answerTo(call)).split(":")[0];
const readers = (apis, id) => Promise.all(apis.map((api) => codeOf(api.ruleset.get.query({ id }))));

test("two owners may each have a Classic, and the site's own is untouched", async () => {
  const [ann, bob, boss] = [await person(), await person(), await person({ admin: true })];
  const offered = await bob.api.ruleset.list.query({ game });
  const saved = [await makeVariant(ann, { name: "Classic" }), await makeVariant(bob, { name: "Classic" })];
  expect(saved.map(({ version }) => version)).toEqual([1, 1]);
  expect(await bob.api.ruleset.list.query({ game })).toEqual(offered);
  expect((await signedOut.ruleset.versions.query()).map(({ id }) => id)).not.toContain(saved[0].rulesetId);

  await makeVariant(ann, { name: "Quick" });
  await makeVariant(ann, { name: "Quick", rules: { rows: 4 } });
  const { id, version } = await boss.api.ruleset.publish.mutate({ game, name: "Quick", rules: {} });
  await boss.api.admin.setRulesetRole.mutate({ id, role: "offered" });
  expect(version).toBe(2);
  expect(await site.db.ruleset.count({ where: { variantId: { not: null }, status: { not: "unlisted" } } })).toBe(0);
});

test("a name as typed again adds a version, older ones stay frozen, and a repeat adds none", async () => {
  const ann = await person();
  const first = await makeVariant(ann, { name: "Small world", pitch: " Over in minutes. " });
  const next = { name: "  small   WORLD ", rules: { rows: 4 }, notes: "Too short" };
  const second = await makeVariant(ann, next);
  expect([second.id, await makeVariant(ann, next)]).toEqual([first.id, second]);
  expect(await ann.api.variant.get.query({ id: first.id })).toMatchObject({
    name: "Small world",
    pitch: "Over in minutes.",
    visibility: "private",
    versions: [{ version: 2, notes: "Too short" }, { version: 1 }],
    changes: [{ label: "Rows", from: "3", to: "4" }],
    ruleset: { differences: [{ label: "Rows", from: "6", to: "4" }] },
  });
  expect((await ann.api.variant.get.query({ id: first.id, version: 1 })).ruleset.rules).toMatchObject({ rows: 3 });
  expect(await codeOf(ann.api.variant.get.query({ id: first.id, version: 3 }))).toBe("NOT_FOUND");
});

test("a save that has not seen the newest version is refused, and saves at once each get a number", async () => {
  const ann = await person();
  const { id } = await makeVariant(ann);
  expect(await answerTo(makeVariant(ann, { rules: { rows: 5 }, afterVersion: 0 }))).toMatch(/^CONFLICT: You already/);
  const rivals = times(3, (index) => makeVariant(ann, { id, rules: { handSize: index }, afterVersion: 1 }));
  expect(await tally(rivals)).toEqual({ OK: 1, CONFLICT: 2 });
  const saved = await Promise.all(times(3, (index) => makeVariant(ann, { rules: { pairPoints: 5 + index } })));
  expect(saved.map(({ version }) => version).sort()).toEqual([3, 4, 5]);
});

test("bad input is refused with its cause, and stores nothing", async () => {
  const ann = await person();
  for (const [input, answer] of [
    [{ rules: { rows: 12 } }, /tiles/],
    [{ rules: { rowz: 3 } }, /rowz/],
    [{ name: "\u200b\u202e " }, /name must have/],
    [{ name: "x".repeat(41) }, /name must have/],
    [{ pitch: "x".repeat(301) }, /pitch.*300/],
    [{ game: "chess" }, /game must be/],
  ]) {
    expect(await answerTo(makeVariant(ann, input))).toMatch(answer);
  }
  expect([await ann.api.variant.mine.query(), (await ann.api.account.me.query()).isDesigner]).toEqual([[], false]);
});

test("it takes a confirmed account", async () => {
  const [guest, newcomer] = [await newGuest(testSite), await signUp(testSite)];
  const obstacles = [signedOut, guest.api, newcomer.api].map(
    async (api) => (await api.variant.standing.query()).obstacle,
  );
  expect(await Promise.all(obstacles)).toEqual(["signedOut", "guest", "unconfirmed"]);
  expect(await tally([makeVariant(guest), makeVariant(newcomer)])).toEqual({ FORBIDDEN: 2 });
  await verify(testSite, newcomer);
  await makeVariant(newcomer);
  expect((await newcomer.api.account.me.query()).isDesigner).toBe(true);
});

test("a private version is read by its owner, admins and those seated at it, and chosen by nobody else", async () => {
  const [ann, bob, cy, boss] = [await person(), await person(), await person(), await person({ admin: true })];
  const { id, rulesetId } = await makeVariant(ann);
  await seat([ann, bob], { rulesetId });
  const apis = [ann.api, boss.api, bob.api, cy.api, signedOut];
  expect(await readers(apis, rulesetId)).toEqual(["OK", "OK", "OK", "NOT_FOUND", "NOT_FOUND"]);
  expect(await readers([bob.api], (await makeVariant(ann, { rules: { rows: 4 } })).rulesetId)).toEqual(["NOT_FOUND"]);
  expect(await codeOf(bob.api.variant.get.query({ id }))).toBe("NOT_FOUND");
  const choose = () => [
    cy.api.match.create.mutate({ game, seats: 2, rulesetId }),
    cy.api.challenge.create.mutate({ game, rulesetId }),
  ];
  expect(await tally(choose())).toEqual({ BAD_REQUEST: 2 });

  await ann.api.variant.update.mutate({ id, visibility: "link" });
  expect(await readers([signedOut], rulesetId)).toEqual(["OK"]);
  expect(await tally(choose())).toEqual({ OK: 2 });
  expect(await codeOf(cy.api.match.create.mutate({ game: "cascade", seats: 2, rulesetId }))).toBe("BAD_REQUEST");
  for (const other of [cy, boss]) {
    const changes = [
      other.api.variant.update.mutate({ id, name: "Mine" }),
      other.api.variant.delete.mutate({ id }),
      makeVariant(other, { id }),
    ];
    expect(await tally(changes)).toEqual({ NOT_FOUND: 3 });
  }
});

test("a variant's matches are unrated, and its runs are on no board and nobody's best", async () => {
  const [ann, bob] = [await person(), await person()];
  const table = await seat([ann, bob], { rulesetId: (await makeVariant(ann)).rulesetId });
  await playRound(table);
  expect(await bob.api.match.resign.mutate({ id: table.id })).toMatchObject({ status: "finished", isRated: false });

  const { rulesetId } = await makeVariant(ann, { game: "cascade", name: "Classic", rules: { matchPoints: 11 } });
  async function run(options) {
    const { id, rules } = await ann.api.match.create.mutate({ game: "cascade", seats: 1, ...options });
    await scorePair(testSite, ann, id);
    await ann.api.match.resign.mutate({ id });
    return rules.matchPoints;
  }
  expect([await run({ relaxed: true }), await run({ rulesetId }), await run({ rulesetId, relaxed: true })]).toEqual([
    10, 11, 11,
  ]);
  expect((await ann.api.match.bests.query()).map(({ ruleset }) => ruleset.id)).toEqual(["cascade-classic-1-relaxed"]);
  for (const board of [rulesetId, "cascade-classic-1"]) {
    expect(await signedOut.leaderboard.solo.query({ rulesetId: board, period: "ever" })).toEqual([]);
  }
});

test("the list has only listed variants, a page at a time, less those of somebody blocked", async () => {
  const [ann, bob] = [await person(), await person()];
  const listed = [];
  for (const name of ["A", "B", "C"]) listed.push((await makeVariant(ann, { name, visibility: "listed" })).id);
  await makeVariant(ann, { name: "D", visibility: "link" });
  const first = await signedOut.variant.listed.query({ limit: 2 });
  const second = await signedOut.variant.listed.query({ limit: 2, cursor: first.nextCursor });
  expect([...first.items, ...second.items].map(({ id }) => id).sort()).toEqual(listed.sort());
  expect(second.nextCursor).toBeNull();
  await bob.api.people.setBlocked.mutate({ userId: ann.id, blocked: true });
  expect((await bob.api.variant.listed.query()).items).toEqual([]);
});

test("a new name reaches the versions, and cannot be that of the owner's other variant", async () => {
  const ann = await person();
  const { id, rulesetId } = await makeVariant(ann);
  await makeVariant(ann, { name: "Other" });
  expect(await codeOf(ann.api.variant.update.mutate({ id, name: "other" }))).toBe("CONFLICT");
  await ann.api.variant.update.mutate({ id, name: "<b>{Wee}</b>" });
  expect((await ann.api.ruleset.get.query({ id: rulesetId })).name).toBe("<b>{Wee}</b>");
});

test("deleting a variant leaves its matches whole, and nothing else", async () => {
  const [ann, bob] = [await person(), await person()];
  const { id, rulesetId } = await makeVariant(ann, { visibility: "link", notes: "A note" });
  await makeVariant(ann, { rules: { rows: 4 } });
  const table = await seat([ann, bob], { rulesetId });
  await ann.api.variant.delete.mutate({ id });
  expect(await site.db.ruleset.findMany({ where: { scope: id } })).toMatchObject([{ id: rulesetId, description: "" }]);
  await passTurn(table.players[0], table.id);
  await bob.api.match.resign.mutate({ id: table.id });
  expect((await bob.api.match.export.query({ id: table.id })).rules).toMatchObject({ rows: 3 });
  expect(await readers([bob.api, signedOut], rulesetId)).toEqual(["OK", "NOT_FOUND"]);
  expect(await answerTo(bob.api.match.rematch.mutate({ id: table.id }))).toMatch(/no longer available/);
  expect((await makeVariant(ann)).version).toBe(1);
});

test("an owner can download their variants, which go with their account", async () => {
  const [ann, bob] = [await signUp(testSite), await person()];
  await verify(testSite, ann);
  const { id, rulesetId } = await makeVariant(ann, { pitch: "Wee", notes: "First" });
  const unplayed = await makeVariant(ann, { name: "Other" });
  const download = async ({ headers }) => (await fetch(`${url}/api/download/variants.json`, { headers })).json();
  expect((await download(ann)).find((variant) => variant.id === id)).toMatchObject({
    pitch: "Wee",
    versions: [{ version: 1, notes: "First", rules: { rows: 3 } }],
  });
  expect(await download(bob)).toEqual([]);

  const table = await seat([ann, bob], { rulesetId });
  await playRound(table);
  await ann.api.settings.deleteAccount.mutate({ password: PASSWORD });
  expect(await site.db.variant.count({ where: { id: { in: [id, unplayed.id] } } })).toBe(0);
  expect(await site.db.ruleset.count({ where: { scope: unplayed.id } })).toBe(0);
  expect(await bob.api.match.get.query({ id: table.id })).toMatchObject({ status: "finished", rules: { rows: 3 } });
});

test("the quotas hold against saves at once, and deleting makes room", async () => {
  const ann = await person();
  const saves = times(QUOTAS.variants + 2, (index) => makeVariant(ann, { name: `Idea ${index}` }));
  expect(await tally(saves)).toEqual({ OK: QUOTAS.variants, BAD_REQUEST: 2 });
  expect(await answerTo(makeVariant(ann))).toMatch(/can keep 30 variants. Delete one/);
  await ann.api.variant.delete.mutate((await ann.api.variant.mine.query())[0]);
  const { rulesetId } = await makeVariant(ann);
  await site.db.ruleset.update({ where: { id: rulesetId }, data: { version: QUOTAS.versions - 1 } });
  await makeVariant(ann, { rules: { rows: 4 } });
  expect(await answerTo(makeVariant(ann, { rules: { rows: 5 } }))).toMatch(/can have 100 versions/);
});

test("saves have a rate limit", async ({ onTestFinished }) => {
  const limited = await startSite({ RATE_LIMITS: "on" });
  onTestFinished(limited.stop);
  const ann = await limited.person();
  await limited.site.limits.spend("versionsByUser", ann.id, 59);
  await makeVariant(ann);
  expect(await answerTo(makeVariant(ann, { name: "Other" }))).toMatch(/^TOO_MANY_REQUESTS: Too many new versions/);
});

test("the rules of a playtest do not give away the link of a variant that is not listed", async () => {
  const [ann, bob] = [await person(), await person()];
  const { id, rulesetId } = await makeVariant(ann, { visibility: "link" });
  await ann.api.match.create.mutate({ game, seats: 2, rulesetId, isPublic: true });
  const linkFor = async (api) => (await api.ruleset.get.query({ id: rulesetId })).variantId;
  expect(await Promise.all([ann.api, bob.api, signedOut].map(linkFor))).toEqual([id, null, null]);
  await ann.api.variant.update.mutate({ id, visibility: "listed" });
  expect(await linkFor(signedOut)).toBe(id);
});

test("a relaxed run shows the variant's new name", async () => {
  const ann = await person();
  const { id, rulesetId } = await makeVariant(ann, { game: "cascade", rules: {} });
  const run = () => ann.api.match.create.mutate({ game: "cascade", seats: 1, rulesetId, relaxed: true });
  await run();
  await ann.api.variant.update.mutate({ id, name: "Huge" });
  expect((await run()).ruleset.name).toBe("Huge (relaxed)");
});

test("a playtest is no win on a profile", async () => {
  const [ann, bob] = [await person(), await person()];
  for (const options of [{}, { rulesetId: (await makeVariant(ann)).rulesetId }]) {
    const table = await seat([ann, bob], options);
    await playRound(table);
    await bob.api.match.resign.mutate({ id: table.id });
  }
  const { games } = await bob.api.people.profile.query({ name: ann.name });
  expect(games.find((one) => one.game === game).results).toEqual({ won: 1, shared: 0, lost: 0 });
});
