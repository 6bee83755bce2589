import { expect, test } from "vitest";
import { verifyRecord } from "@/games/record";
import { playScenario } from "@/games/scenario/scenario";
import { browseHistory } from "@/server/history/browse";
import { Prisma } from "@/server/platform/db/generated/client";
import { DAY, dayOf } from "@/server/platform/time";
import { enter, signUp } from "../support/accounts";
import { answerTo, tally } from "../support/calls";
import { cardsIn, playWords, startRun } from "../support/cascade";
import { concede, facesIn, newTable, openMatch, passTurn, playRound, playToEnd, QUICK, seat } from "../support/matches";
import { shareSite } from "../support/site";
import { firstUpdate } from "../support/stream";

const testSite = await shareSite();
const { site, url, person, advance, signedOut } = testSite;

const download = ({ headers }, name) => fetch(`${url}/api/download/${name}`, { headers });

test("each filter finds its matches, alone and together, a page at a time", async () => {
  const [ann, bob, cat] = [await person(), await person(), await person()];
  const early = await concede(ann, bob);
  await advance(2 * DAY);
  const quick = await concede(cat, ann, { rulesetId: QUICK });
  await advance(1);
  const cascade = await concede(bob, ann, { game: "cascade" });
  await seat([ann, bob]);
  const find = async (filter) => (await ann.api.history.list.query(filter)).items.map(({ id }) => id);
  expect(await find({})).toEqual([cascade, quick, early]);
  expect(await find({ game: "Cascade" })).toEqual([cascade]);
  expect(await find({ rulesetId: QUICK })).toEqual([quick]);
  expect(await find({ opponent: ` ${bob.name.toUpperCase()}` })).toEqual([cascade, early]);
  expect(await find({ opponent: bob.name, result: "lost" })).toEqual([early]);
  expect(await find({ from: dayOf(site.now()) })).toEqual([cascade, quick]);
  expect(await find({ to: dayOf(new Date(site.now() - 2 * DAY)) })).toEqual([early]);
  const { nextCursor } = await ann.api.history.list.query({ opponent: bob.name, limit: 1 });
  expect(await find({ opponent: bob.name, cursor: nextCursor })).toEqual([early]);
});

test("history is filtered by a bot, named as matches list it or without the note", async () => {
  const ann = await person();
  async function loseTo(strength) {
    const { id } = await openMatch(ann);
    await ann.api.match.addBot.mutate({ id, strength });
    await ann.api.match.resign.mutate({ id });
    return id;
  }
  const raven = await loseTo("sharp");
  await loseTo("novice");
  await concede(ann, await person());
  const find = async (opponent) => (await ann.api.history.list.query({ opponent })).items.map(({ id }) => id);
  expect([await find("Raven (bot)"), await find(" raven"), await find("Elephant")]).toEqual([[raven], [raven], []]);
  expect(await answerTo(find("Heron (bot)"))).toBe("NOT_FOUND: No player or bot here has that name.");
});

test("history does not look through each of the site's rulesets", async () => {
  const ann = await person();
  await concede(ann, await person());
  async function mostLoops() {
    let plan = "";
    async function $queryRaw(strings, ...values) {
      const query = Array.isArray(strings) ? Prisma.sql(strings, ...values) : strings;
      plan = JSON.stringify(await site.db.$queryRaw`EXPLAIN (ANALYZE, FORMAT JSON) ${query}`);
      throw new Error("Only the plan is wanted.");
    }
    await browseHistory({ pool: { $queryRaw } }, ann, { limit: 20 }).catch(() => {});
    return Math.max(...plan.match(/(?<="Actual Loops":)\d+/g).map(Number));
  }
  const classic = await site.db.ruleset.findUniqueOrThrow({ where: { id: QUICK } });
  const others = Array.from({ length: 1000 }, (_, n) => ({ ...classic, id: `other-${n}`, name: `Other ${n}` }));
  await site.db.ruleset.createMany({ data: others });
  expect(await mostLoops()).toBeLessThan(10);
  await site.db.ruleset.deleteMany({ where: { id: { startsWith: "other-" } } });
});

test("a personal best is the first of the highest runs, and never a daily one", async () => {
  const ann = await person();
  async function finish({ id }, soloScore) {
    await ann.api.match.resign.mutate({ id });
    await site.db.seat.updateMany({ where: { matchId: id }, data: { soloScore } });
    await advance(1);
    return id;
  }
  const run = () => ann.api.match.create.mutate({ game: "cascade", seats: 1 });
  await finish(await ann.api.match.playDaily.mutate(), 9);
  expect([await ann.api.match.bests.query(), await ann.api.history.memoryGame.query()]).toEqual([[], null]);
  await finish(await run(), 1);
  const matchId = await finish(await run(), 2);
  await finish(await run(), 2);
  expect(await ann.api.match.bests.query()).toMatchObject([{ matchId, score: 2 }]);
  const { games } = await ann.api.people.profile.query({ name: ann.name });
  expect(games[1].bests).toEqual([{ ruleset: "Classic, version 1", score: 2 }]);
  expect(await ann.api.history.memoryGame.query()).toBe("cascade");
  await ann.api.settings.set.mutate({ isOnLeaderboards: false });
});

test.each([{ rulesetId: QUICK }, { game: "cascade" }])(
  "the record of %j verifies, holds no address, and plays as a scenario",
  async (options) => {
    const table = await newTable(testSite, options);
    const { id, first } = table;
    expect(await tally([first.api.match.export.query({ id }), first.api.history.review.query({ id })])).toEqual({
      FORBIDDEN: 2,
    });
    const { commitment, scores } = await playToEnd(table);
    const record = await first.api.match.export.query({ id });
    expect(verifyRecord(JSON.stringify(record), commitment).scores).toEqual(scores);
    expect(JSON.stringify(record)).not.toContain("@");
    expect(playScenario(record)).toMatchObject({ scores, rejected: [] });
  },
);

test.each([
  ["once", 0],
  ["recap", 4],
  ["open", 6],
])("while a match runs under %s, its replay shows %d faces", async (recall, count) => {
  const { id, first, second } = await newTable(testSite, { recall });
  for (const player of [first, second, first]) await passTurn(player, id);
  for (const eyes of [null, 0, 1]) {
    const { frames } = await second.api.history.replay.query({ id, eyes });
    expect([frames.length, facesIn(frames).length]).toEqual([10, count]);
    const part = await second.api.history.frames.query({ id, eyes });
    expect(part.frames.map(({ events }) => events)).toEqual(frames.map(({ events }) => events));
    const { hand } = (await second.api.match.get.query({ id })).view;
    expect(new Set(facesIn(part.frames.map(({ view }) => view)))).toEqual(new Set(recall === "once" ? [] : hand));
  }
});

test("a finished match replays through any seat's eyes, or with all faces up", async () => {
  const { id, first, second } = await newTable(testSite);
  const { view } = await second.api.match.get.query({ id });
  await passTurn(first, id);
  await first.api.match.resign.mutate({ id });
  const dealt = async (eyes) => (await first.api.history.replay.query({ id, eyes })).frames[0].view;
  expect(await dealt(1)).toEqual(view);
  expect(facesIn(await dealt(null))).toHaveLength(54);
});

test("a shared match is open to anybody with its link, until the link is withdrawn", async () => {
  const { id, first, second } = await newTable(testSite);
  expect(await answerTo(first.api.match.share.mutate({ id, isShared: true }))).toMatch(/^FORBIDDEN/);
  await first.api.match.resign.mutate({ id });
  const { shareCode } = await first.api.match.share.mutate({ id, isShared: true });
  const { history, match } = signedOut;
  const look = (input) => tally([history.replay.query(input), history.review.query(input), match.export.query(input)]);
  expect(await look({ id, shareCode })).toEqual({ OK: 3 });
  expect(await look({ id: await concede(first, second), shareCode })).toEqual({ NOT_FOUND: 3 });
  await second.api.match.share.mutate({ id, isShared: false });
  expect(await look({ id, shareCode })).toEqual({ NOT_FOUND: 3 });
});

test("results count once each, even when matches end together, and unrated ones move no rating", async () => {
  const [ann, bob] = [await person(), await person()];
  const tables = [await seat([ann, bob]), await seat([bob, ann]), await seat([ann, bob], { recall: "open" })];
  await Promise.all(tables.map(playRound));
  await Promise.allSettled([...tables, ...tables].map(({ id }) => bob.api.match.resign.mutate({ id })));
  const platypusOf = async ({ name }) => (await bob.api.people.profile.query({ name })).games[0];
  const [winner, loser] = [await platypusOf(ann), await platypusOf(bob)];
  expect(winner).toMatchObject({
    results: { won: 3, lost: 0 },
    headToHead: { won: 0, lost: 3 },
    ratings: [{ number: 1 }, { number: 2 }],
  });
  expect(winner.ratings[1].rating).toBeGreaterThan(winner.ratings[0].rating);
  expect(loser.ratings[1].rating).toBeLessThan(1000);

  const ranked = async () => (await signedOut.leaderboard.rating.query({ game: "platypus" })).map(({ name }) => name);
  expect((await ranked()).filter((name) => [ann.name, bob.name].includes(name))).toEqual([ann.name, bob.name]);
  await ann.api.settings.set.mutate({ isOnLeaderboards: false });
  expect(await ranked()).not.toContain(ann.name);
});

test("the solo leaderboard has each player's best in the period, and no guest or relaxed run", async () => {
  const ann = await person();
  const guest = await enter(testSite, await signedOut.account.enterAsGuest.mutate({}));
  async function score(player, script) {
    const { id } = await startRun(testSite, "AAAB CDCD", {}, player);
    await playWords(player, id, script);
    await player.api.match.resign.mutate({ id });
  }
  await score(ann, "a1 a2 a3 stop");
  await advance(8 * DAY);
  for (const player of [ann, guest]) await score(player, "a1 a2 stop");
  const board = (period, rulesetId = "cascade-classic-1") => signedOut.leaderboard.solo.query({ rulesetId, period });
  expect([await board("ever"), await board("week"), await board("today")]).toEqual(
    [30, 10, 10].map((value) => [{ rank: 1, name: ann.name, value }]),
  );

  const relaxed = await ann.api.match.create.mutate({ game: "cascade", seats: 1, relaxed: true });
  expect(relaxed.view.solo.rowMs).toBe(150_000);
  await site.db.seat.updateMany({ where: { matchId: relaxed.id }, data: { soloScore: 999 } });
  expect(await board("ever", relaxed.ruleset.id)).toEqual([]);
});

test("the daily challenge is one deal, one attempt, and closed at every exit until its day is over", async () => {
  await advance(DAY - (site.now().getTime() % DAY) + 1000);
  const [ann, bob, admin] = [await person(), await person(), await person({ admin: true })];
  const [run, again, bobs] = await Promise.all([ann, ann, bob].map(({ api }) => api.match.playDaily.mutate()));
  expect([again.id, bobs.commitment]).toEqual([run.id, run.commitment]);
  expect((await (await signUp(testSite)).api.match.playDaily.mutate()).commitment).not.toBe(run.commitment);
  const { id } = run;
  expect(cardsIn(await playWords(ann, id, "a1"))).toBe(cardsIn(await playWords(bob, bobs.id, "a1")));
  const { match, history } = ann.api;
  const ended = await match.resign.mutate({ id });
  const { seed } = await site.db.match.findUniqueOrThrow({ where: { id } });

  const exits = await Promise.all([
    match.since.query({ id }),
    match.playDaily.mutate(),
    match.move.mutate({ id, version: 0, move: { type: "flip", column: 0, row: 0 } }),
    admin.api.match.since.query({ id }),
    firstUpdate(url, ann.headers, { id }),
    history.memory.query({ game: "cascade" }),
    download(ann, "records.json").then((response) => response.json()),
  ]);
  expect([cardsIn([ended, exits]), JSON.stringify([ended, exits]).includes(seed)]).toEqual(["", false]);
  const closed = () =>
    tally([
      match.export.query({ id }),
      history.replay.query({ id }),
      history.review.query({ id }),
      match.share.mutate({ id, isShared: true }),
    ]);
  expect(await closed()).toEqual({ FORBIDDEN: 4 });

  expect(cardsIn(await admin.api.match.since.query({ id: bobs.id }))).toBe("");
  const cy = await person();
  await cy.api.match.playDaily.mutate();
  await site.db.user.delete({ where: { id: cy.id } });
  expect(await answerTo((await person({ email: cy.email })).api.match.playDaily.mutate())).toMatch(
    /has had its attempt/,
  );

  await testSite.skip(DAY);
  expect(await answerTo(playWords(bob, bobs.id, "resume"))).toBe("BAD_REQUEST: This match is over.");
  expect(await closed()).toEqual({ OK: 4 });
  expect((await match.playDaily.mutate()).commitment).not.toBe(run.commitment);
});

test("the history downloads as CSV in which no name is a formula, and as records that verify", async () => {
  const [ann, sly] = [await person(), await person({ name: "-1-SUM" })];
  await concede(sly, ann);
  await openMatch(ann);
  const csv = await download(ann, "history.csv");
  const bytes = Buffer.from(await csv.arrayBuffer());
  expect([bytes.subarray(0, 3).toString("hex"), csv.headers.get("cache-control")]).toEqual(["efbbbf", "no-store"]);
  expect(bytes.toString().split("\r\n").slice(1)).toEqual([
    expect.stringMatching(/,platypus,Classic,1,2,[12],won,1,0,'-1-SUM \(0\),resign,no,http.*,'-1-SUM$/),
    "",
  ]);
  const records = await (await download(ann, "records.json")).json();
  expect(records.map((record) => verifyRecord(JSON.stringify(record)).outcome.cause)).toEqual(["resign"]);
  expect((await download({ headers: {} }, "history.csv")).status).toBe(401);
});
