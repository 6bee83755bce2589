import { expect, onTestFinished, test } from "vitest";
import { LIMITS } from "@/server/platform/limits";
import { DAY, MINUTE } from "@/server/platform/time";
import { answerTo, times } from "../support/calls";
import { newGuest } from "../support/guests";
import { openMatch, playToEnd, seat } from "../support/matches";
import { meet, newPlaytest, playOut } from "../support/playtests";
import { shareSite, startSite } from "../support/site";

const testSite = await shareSite();
const { person, signedOut } = testSite;
const admin = await person({ admin: true });

test("a link to a private variant says whose it is and what differs, however it is pasted", async () => {
  const { owner, code, rulesetId } = await newPlaytest(testSite);
  for (const typed of [code, ` ${code.toUpperCase()} `, `https://example.com/playtest/${code}?from=chat`]) {
    expect(await signedOut.playtest.offer.query({ code: typed })).toMatchObject({
      name: "Blink",
      designer: owner.name,
      pitch: "Over at once.",
      differences: [{ to: "36" }],
      obstacle: null,
    });
  }
  expect(await signedOut.ruleset.get.query({ id: rulesetId })).toMatchObject({ name: "Blink" });
  expect(await answerTo(signedOut.playtest.offer.query({ rulesetId }))).toMatch(/^NOT_FOUND/);
  expect(await answerTo(signedOut.playtest.offer.query({}))).toBe("BAD_REQUEST: Give either code or rulesetId.");
});

test("only the owner can see, renew or stop the link, and the old one then leads nowhere", async () => {
  const { owner, code, rulesetId } = await newPlaytest(testSite);
  for (const { api } of [await person(), admin]) {
    const { link, openLink, stopLink } = api.playtest;
    for (const ask of [link.query, openLink.mutate, stopLink.mutate]) {
      expect(await answerTo(ask({ rulesetId }))).toMatch(/^NOT_FOUND/);
    }
  }
  expect(await owner.api.playtest.openLink.mutate({ rulesetId })).toEqual({ code });
  const renewed = await owner.api.playtest.openLink.mutate({ rulesetId, renew: true });
  expect(await answerTo(signedOut.playtest.offer.query({ code }))).toMatch(/stopped or replaced/);
  expect(await answerTo(signedOut.playtest.offer.query(renewed))).toBe("OK");

  await owner.api.playtest.stopLink.mutate({ rulesetId });
  expect(await owner.api.playtest.link.query({ rulesetId })).toEqual({ code: null, obstacle: null });
  expect(await answerTo(admin.api.playtest.play.mutate({ ...renewed, company: "bots" }))).toMatch(/^NOT_FOUND/);
  expect(await answerTo(signedOut.playtest.about.query({ rulesetId }))).toMatch(/^NOT_FOUND/);
});

test("a shared variant is played from its page, with no link", async () => {
  const { owner, variantId, rulesetId } = await newPlaytest(testSite, { game: "cascade", rules: { target: 30 } });
  await owner.api.variant.update.mutate({ id: variantId, visibility: "link" });
  const { api } = await newGuest(testSite);
  const run = await api.playtest.play.mutate({ rulesetId, company: "solo" });
  expect(run).toMatchObject({ status: "playing", seats: 1, isPlaytest: true });
  expect(await api.playtest.offer.query({ rulesetId })).toMatchObject({ ownMatchId: run.id });
});

test("a guest plays bots at once, and seats that the rules lack are refused", async () => {
  const { code } = await newPlaytest(testSite);
  const { play } = (await newGuest(testSite)).api.playtest;
  const { status, players } = await play.mutate({ code, company: "bots", seats: 3 });
  expect([status, players.filter(({ isBot }) => isBot).length]).toEqual(["playing", 2]);
  expect(await answerTo(play.mutate({ code, company: "solo" }))).toMatch(/seats must be from 2 to 5/);
  expect(await answerTo(play.mutate({ code, company: "others", seats: 6 }))).toMatch(/seats must be from 2 to 5/);
});

test("people who follow the link at the same moment fill tables, and asking twice takes one seat", async () => {
  const { code } = await newPlaytest(testSite);
  const people = await Promise.all(times(5, () => person()));
  const seated = await Promise.all(people.map(({ api }) => api.playtest.play.mutate({ code, company: "others" })));
  expect(new Set(seated.map(({ id }) => id)).size).toBe(3);
  expect(await signedOut.playtest.offer.query({ code })).toMatchObject({ table: { seats: 2, seated: 1 } });
  const last = seated.findIndex(({ id }) => seated.filter((match) => match.id === id).length === 1);
  const again = await people[last].api.playtest.play.mutate({ code, company: "others" });
  expect(again).toMatchObject({ id: seated[last].id, status: "open" });
});

test("nobody is seated at a table for friends, or with somebody whom they have blocked", async () => {
  const { code, rulesetId } = await newPlaytest(testSite);
  const [ann, bob, cy] = [await person(), await person(), await person()];
  await cy.api.people.setBlocked.mutate({ userId: bob.id, blocked: true });
  const friends = await ann.api.playtest.play.mutate({ code, company: "friends" });
  const bobs = await bob.api.playtest.play.mutate({ code, company: "others" });
  const cys = await cy.api.playtest.play.mutate({ code, company: "others" });
  expect(new Set([friends.id, bobs.id, cys.id]).size).toBe(3);
  const preview = await signedOut.match.preview.query({ inviteCode: friends.inviteCode });
  expect(preview).toMatchObject({ isPlaytest: true, rulesetId });
});

test("the link leads everybody to one challenge, until that is about to close", async () => {
  const { code } = await newPlaytest(testSite);
  const people = [await person(), await newGuest(testSite)];
  const [first, second] = await Promise.all(people.map(({ api }) => api.playtest.challenge.mutate({ code })));
  expect(second).toEqual(first);
  expect(await signedOut.challenge.get.query(first)).toMatchObject({ isPlaytest: true, obstacle: null });
  await testSite.advance(3 * DAY - 30 * MINUTE);
  expect(await signedOut.playtest.offer.query({ code })).toMatchObject({ hasChallenge: false });
  expect(await people[0].api.playtest.challenge.mutate({ code })).not.toEqual(first);
});

test("every match at a variant is an unrated playtest, however it was made", async () => {
  const playtest = await newPlaytest(testSite);
  const { owner, rulesetId } = playtest;
  const [ann, bob] = [await person(), await person()];
  const linked = await playOut(playtest, ann, bob);
  await ann.api.match.rematch.mutate({ id: linked });
  const challenge = await owner.api.challenge.create.mutate({ game: "platypus", rulesetId });
  const matches = [
    await ann.api.match.get.query({ id: linked }),
    await bob.api.match.rematch.mutate({ id: linked }),
    await playToEnd(await seat([owner, ann], { rulesetId })),
    await bob.api.challenge.play.mutate(challenge),
  ];
  for (const match of matches) expect(match).toMatchObject({ isPlaytest: true, isRated: false });
  expect(await openMatch(ann)).toMatchObject({ isPlaytest: false });
});

test.each([
  [
    "taken down",
    ({ variantId }) => admin.api.admin.takeDownVariant.mutate({ id: variantId, reason: "Rude." }),
    /taken/,
  ],
  ["deleted", ({ owner, variantId }) => owner.api.variant.delete.mutate({ id: variantId }), /deleted the variant/],
])("a variant that is %s seats nobody else, and its running match finishes", async (_how, remove, reason) => {
  const playtest = await newPlaytest(testSite);
  const { code, rulesetId } = playtest;
  const table = await meet(playtest, await person(), await person());
  const { api } = table.first;
  const challenge = await api.playtest.challenge.mutate({ code });
  await remove(playtest);

  expect(await answerTo(signedOut.playtest.offer.query({ code }))).toMatch(reason);
  expect(await answerTo(api.playtest.play.mutate({ code, company: "bots" }))).toMatch(reason);
  expect(await answerTo(api.challenge.play.mutate(challenge))).toMatch(/no longer available/);
  expect(await playToEnd(table)).toMatchObject({ status: "finished" });
  await testSite.settle();
  expect(await api.playtest.about.query({ rulesetId })).toMatchObject({ designer: null, pitch: "", differences: [{}] });
  expect(await api.playtest.ownFeedback.query({ id: table.id })).toBeNull();
  expect(await answerTo(api.playtest.giveFeedback.mutate({ id: table.id, fun: 1 }))).toMatch(/no more feedback/);
});

test("while the workshop is closed the link says so, and a running match still ends in feedback", async () => {
  const playtest = await newPlaytest(testSite);
  const { code } = playtest;
  const table = await meet(playtest, await person(), await person());
  await admin.api.admin.setWorkshop.mutate({ isOpen: false });
  onTestFinished(() => admin.api.admin.setWorkshop.mutate({ isOpen: true }));
  const { playtest: api } = table.first.api;
  expect((await api.offer.query({ code })).obstacle).toMatch(/closed the workshop/);
  expect(await answerTo(api.play.mutate({ code, company: "bots" }))).toMatch(/closed the workshop/);
  expect(await answerTo(api.challenge.mutate({ code }))).toMatch(/closed the workshop/);
  await playToEnd(table);
  expect(await api.giveFeedback.mutate({ id: table.id, fun: 4 })).toMatchObject({ fun: 4 });
});

test("seats, links and feedback are rate-limited", async () => {
  const limited = await startSite({ RATE_LIMITS: "on" });
  onTestFinished(limited.stop);
  const playtest = await newPlaytest(limited);
  const { owner, code, rulesetId, variantId } = playtest;
  const ann = await limited.person();
  const id = await playOut(playtest, ann, await limited.person());
  const { spend } = limited.site.limits;
  await spend("playtestsByVariant", variantId, LIMITS.playtestsByVariant.points - 2);
  await spend("playtestLinksByUser", owner.id, LIMITS.playtestLinksByUser.points - 1);
  await spend("feedbackByUser", ann.id, LIMITS.feedbackByUser.points);
  expect(await answerTo(ann.api.playtest.play.mutate({ code, company: "bots" }))).toMatch(/^TOO_MANY.*playtests/);
  expect(await answerTo(owner.api.playtest.openLink.mutate({ rulesetId, renew: true }))).toMatch(/^TOO_MANY.*links/);
  expect(await answerTo(ann.api.playtest.giveFeedback.mutate({ id, fun: 1 }))).toMatch(/^TOO_MANY.*feedback/);
});
