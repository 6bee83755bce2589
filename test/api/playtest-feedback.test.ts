import { expect, test } from "vitest";
import { pruneDeadGuests } from "@/server/accounts/prune";
import { SECOND } from "@/server/platform/time";
import { PASSWORD, signUp } from "../support/accounts";
import { answerTo, tally, times } from "../support/calls";
import { newGuest } from "../support/guests";
import { concede, playWithBots } from "../support/matches";
import { meet, newPlaytest, playOut } from "../support/playtests";
import { shareSite } from "../support/site";

const testSite = await shareSite();
const { site, url, person, signedOut } = testSite;

const read = async ({ owner, rulesetId }) => (await owner.api.playtest.feedback.query({ rulesetId })).items;
const ratingsOf = async ({ owner, rulesetId }) => (await owner.api.playtest.evidence.query({ rulesetId })).ratings;

/** The quickest way to an ended playtest: the player resigns against a bot. */
async function respond({ code }, { api }, answers) {
  const { id } = await api.playtest.play.mutate({ code, company: "bots" });
  await api.match.resign.mutate({ id });
  await api.playtest.giveFeedback.mutate({ id, ...answers });
  return id;
}

test("a guest's answers are saved one by one, can be changed, and stay one response", async () => {
  const playtest = await newPlaytest(testSite);
  const guest = await newGuest(testSite);
  const id = await playOut(playtest, guest, await person());
  const { giveFeedback, ownFeedback } = guest.api.playtest;
  const taps = [{ fun: 2 }, { clarity: 5 }, { comment: " <b>Brisk</b>\nand fair " }];
  expect(await tally(taps.map((tap) => giveFeedback.mutate({ id, ...tap })))).toEqual({ OK: 3 });
  await giveFeedback.mutate({ id, fun: 4 });
  const answers = { fun: 4, clarity: 5, length: null, comment: "<b>Brisk</b>\nand fair" };
  expect(await ownFeedback.query({ id })).toEqual(answers);
  expect(await read(playtest)).toMatchObject([{ ...answers, name: "Gus (guest)", matchId: id }]);

  await giveFeedback.mutate({ id, fun: null, clarity: null, comment: "" });
  expect(await read(playtest)).toEqual([]);
});

test("feedback is refused before the end, on an ordinary match, and out of bounds", async () => {
  const playtest = await newPlaytest(testSite);
  const [ann, bob] = [await person(), await person()];
  const { id } = await meet(playtest, ann, bob);
  const give = (input) => answerTo(ann.api.playtest.giveFeedback.mutate({ id, ...input }));
  expect(await give({ fun: 3 })).toMatch(/only a finished match/);
  expect(await give({ id: await concede(ann, bob), fun: 3 })).toMatch(/not a playtest/);
  await ann.api.match.resign.mutate({ id });
  for (const fun of [0, 6, 2.5]) expect(await give({ fun })).toMatch(/^BAD_REQUEST: fun/);
  expect(await give({ comment: "a".repeat(1001) })).toMatch(/1000 characters at most/);
  expect(await read(playtest)).toEqual([]);
});

test("averages count each player once, and leave out the owner", async () => {
  const playtest = await newPlaytest(testSite);
  const keen = await person();
  for (const fun of [5, 5, 2]) await respond(playtest, keen, { fun });
  await respond(playtest, await person(), { fun: 1, length: 3 });
  await respond(playtest, playtest.owner, { fun: 5, clarity: 5 });
  expect(await ratingsOf(playtest)).toEqual({
    fun: { mean: 2.5, players: 2 },
    clarity: { mean: null, players: 0 },
    length: { mean: 3, players: 1 },
  });
});

test("feedback is new until the owner has read it, and again when it changes", async () => {
  const playtest = await newPlaytest(testSite);
  const { owner, rulesetId, variantId } = playtest;
  const { news, markRead } = owner.api.playtest;
  const ann = await person();
  const id = await respond(playtest, ann, { fun: 3 });
  const [{ at: upTo }] = await read(playtest);
  await testSite.skip(SECOND);
  await respond(playtest, await person(), { fun: 3 });
  expect(await news.query()).toEqual([{ variantId, rulesetId, name: "Blink", version: 1, count: 2 }]);
  expect(await ann.api.playtest.news.query()).toEqual([]);
  await markRead.mutate({ rulesetId, upTo });
  expect(await news.query()).toMatchObject([{ count: 1 }]);
  await ann.api.playtest.giveFeedback.mutate({ id, comment: "On second thoughts…" });
  expect(await news.query()).toMatchObject([{ count: 2 }]);
});

test("feedback and replays come in pages, and each version has its own", async () => {
  const playtest = await newPlaytest(testSite);
  const { owner, rulesetId, variantId } = playtest;
  const ann = await person();
  const ids = [];
  for (const fun of times(3, (index) => index + 1)) ids.push(await respond(playtest, ann, { fun }));
  const next = await owner.api.variant.save.mutate({ id: variantId, game: "platypus", name: "Blink", rules: {} });
  for (const list of [owner.api.playtest.feedback, owner.api.playtest.replays]) {
    const first = await list.query({ rulesetId, limit: 2 });
    const second = await list.query({ rulesetId, limit: 2, cursor: first.nextCursor });
    expect([...first.items, ...second.items].map((item) => item.matchId ?? item.id).sort()).toEqual(ids.toSorted());
    expect(second.nextCursor).toBeNull();
    expect((await list.query({ rulesetId: next.rulesetId })).items).toEqual([]);
  }
});

test("a block hides a player's words and matches from the owner, but not their ratings from the averages", async () => {
  const playtest = await newPlaytest(testSite);
  const { owner, code, rulesetId } = playtest;
  const troll = await person();
  const id = await respond(playtest, troll, { fun: 1, comment: "Rubbish." });
  await owner.api.people.setBlocked.mutate({ userId: troll.id, blocked: true });
  expect([await read(playtest), await owner.api.playtest.news.query()]).toEqual([[], []]);
  expect((await owner.api.playtest.replays.query({ rulesetId })).items).toEqual([]);
  expect(await answerTo(owner.api.history.outline.query({ id }))).toMatch(/^NOT_FOUND/);
  expect((await ratingsOf(playtest)).fun).toEqual({ mean: 1, players: 1 });
  expect(await answerTo(troll.api.playtest.play.mutate({ code, company: "bots" }))).toMatch(/^FORBIDDEN/);
  expect(await answerTo(troll.api.playtest.giveFeedback.mutate({ id, fun: 2 }))).toMatch(/^FORBIDDEN/);
});

test("a guest's feedback follows them to an account, is in its download, and goes when that is deleted", async () => {
  const playtest = await newPlaytest(testSite);
  const guest = await newGuest(testSite);
  const id = await respond(playtest, guest, { fun: 5, comment: "=1+1" });
  const account = await signUp(testSite, {}, guest);
  expect(await read(playtest)).toMatchObject([{ name: account.name, fun: 5 }]);
  expect(await account.api.playtest.ownFeedback.query({ id })).toMatchObject({ fun: 5 });

  const download = async ({ headers }) => (await fetch(`${url}/api/download/feedback.csv`, { headers })).text();
  expect(await download(account)).toContain(`platypus,Blink,1,5,,,'=1+1,${site.url}/m/${id}`);
  expect(await download(playtest.owner)).not.toContain(id);

  await account.api.settings.deleteAccount.mutate({ password: PASSWORD });
  expect([await read(playtest), (await ratingsOf(playtest)).fun.players]).toEqual([[], 0]);
});

test("feedback outlasts a guest's sign-in, but not the variant", async () => {
  const playtest = await newPlaytest(testSite);
  const guest = await newGuest(testSite);
  await respond(playtest, guest, { fun: 5 });
  await site.db.session.deleteMany({ where: { userId: guest.id } });
  await pruneDeadGuests(site);
  expect(await read(playtest)).toHaveLength(1);
  await playtest.owner.api.variant.delete.mutate({ id: playtest.variantId });
  expect(await site.db.feedback.count({ where: { userId: guest.id } })).toBe(0);
});

test("real figures come from matches that were played to the end, and the public gets no name or comment", async () => {
  const playtest = await newPlaytest(testSite);
  const { owner, code, rulesetId, variantId } = playtest;
  const [ann, bob] = [await person(), await person()];
  const id = await playOut(playtest, ann, bob);
  await respond(playtest, ann, { fun: 4, comment: "For your eyes only." });
  for (const seats of [2, 3]) {
    const match = await bob.api.playtest.play.mutate({ code, company: "bots", seats });
    await playWithBots(
      testSite,
      match.id,
      times(seats, (seat) => (seat === match.you ? bob : null)),
    );
  }
  await testSite.settle();
  expect(await answerTo(signedOut.playtest.evidence.query({ rulesetId }))).toMatch(/^NOT_FOUND/);
  await owner.api.variant.update.mutate({ id: variantId, visibility: "listed" });

  const evidence = await signedOut.playtest.evidence.query({ rulesetId });
  expect(evidence).toMatchObject({
    counts: [
      { seats: 2, games: 2, withBots: 1 },
      { seats: 3, games: 1, withBots: 1 },
    ],
    ratings: { fun: { mean: 4, players: 1 } },
    sideBySide: { columns: [{ name: "Real", games: 2 }] },
  });
  for (const secret of [ann.name, ann.id, id, code, "your eyes"])
    expect(JSON.stringify(evidence)).not.toContain(secret);
  expect(await signedOut.playtest.evidence.query({ rulesetId, withoutBots: true })).toMatchObject({ realGames: 1 });
  expect(await signedOut.playtest.evidence.query({ rulesetId, seats: 3 })).toMatchObject({ seats: 3, realGames: 1 });
});

test("the owner's simulation of a version stands beside its real games", async () => {
  const playtest = await newPlaytest(testSite, { rules: { endAtTiles: 35 } });
  const { owner, rulesetId } = playtest;
  const columns = async () => (await owner.api.playtest.evidence.query({ rulesetId })).sideBySide.columns;
  await playOut(playtest, await person(), await person());
  await owner.api.lab.start.mutate({
    task: {
      type: "simulate",
      game: "platypus",
      rules: { endAtTiles: 35 },
      seats: 2,
      games: 10,
    },
  });
  await expect.poll(columns, { timeout: 60_000 }).toMatchObject([
    { name: "Real", games: 1 },
    { name: "Simulated", games: 10 },
  ]);
}, 90_000);
