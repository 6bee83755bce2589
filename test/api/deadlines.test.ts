import { expect, test } from "vitest";
import { verifyRecord } from "@/games/record";
import { DAY, HOUR, SECOND } from "@/server/platform/time";
import { signUp } from "../support/accounts";
import { answerTo } from "../support/calls";
import { move, newTable, openMatch, passTurn, playWithBots, QUICK, seat } from "../support/matches";
import { shareSite } from "../support/site";

const testSite = await shareSite();
const { site, person, advance, inbox, beDownFor } = testSite;

const get = ({ id, first }) => first.api.match.get.query({ id });
const timeLeft = async (table) => Date.parse((await get(table)).deadlineAt) - site.now().getTime();
const reminders = async ({ email }) => (await inbox(email)).filter(({ subject }) => /running out/.test(subject));

test.each(["platypus", "cascade"])(
  "in %s time runs out with nobody looking, and the other player wins",
  async (game) => {
    const table = await newTable(testSite, { game, turnSeconds: 10 });
    await advance(10 * SECOND - 1);
    expect((await get(table)).status).toBe("playing");
    await advance(1);
    expect(await site.db.match.findUnique({ where: { id: table.id } })).toMatchObject({ status: "finished" });
    expect((await get(table)).outcome).toEqual({ cause: "timeout", winners: [1], ranks: [2, 1] });
    expect((await inbox(table.second.email)).at(-1).text).toContain(`${table.first.name} ran out of time.`);
    const record = await table.first.api.match.export.query({ id: table.id });
    expect(verifyRecord(JSON.stringify(record)).moves).toEqual([{ type: "timeout", by: 0, at: 10_000 }]);
  },
);

test("a turn has three days by default, for all of its moves together", async () => {
  const table = await newTable(testSite);
  await advance(DAY);
  await move(table.first, table.id, { type: "reveal", cell: 5 });
  expect(await timeLeft(table)).toBe(2 * DAY);
  await move(table.first, table.id, { type: "reveal", cell: 6 });
  await move(table.first, table.id, { type: "pass" });
  expect(await timeLeft(table)).toBe(3 * DAY);
});

test.each([9, 14 * 86400 + 1])("turnSeconds of %d is refused", async (turnSeconds) => {
  expect(await answerTo(openMatch(await person(), { turnSeconds }))).toMatch(/^BAD_REQUEST: turnSeconds/);
});

test("one reminder goes at 80% of the time, even mid-turn, and none at a live pace", async () => {
  const [slow, live] = [
    await newTable(testSite, { turnSeconds: 3600 }),
    await newTable(testSite, { turnSeconds: 3599 }),
  ];
  await advance(0.8 * HOUR - 1);
  expect(await reminders(slow.first)).toEqual([]);
  await move(slow.first, slow.id, { type: "reveal", cell: 0 });
  await advance(1);
  await move(slow.first, slow.id, { type: "reveal", cell: 1 });
  await advance(0.1 * HOUR);
  expect([(await reminders(slow.first)).length, await reminders(live.first)]).toEqual([1, []]);
});

test("at a live pace the clock starts once everybody is ready", async () => {
  const table = await seat([await signUp(testSite), await signUp(testSite)], { turnSeconds: 60 });
  await table.first.api.match.ready.mutate({ id: table.id });
  await advance(HOUR);
  expect((await get(table)).players.map(({ isReady }) => isReady)).toEqual([true, false]);
  await table.second.api.match.ready.mutate({ id: table.id });
  expect(await timeLeft(table)).toBe(60 * SECOND);
});

test("time for which the whole site was down is given back", async () => {
  const table = await newTable(testSite, { turnSeconds: 60 });
  await advance(20 * SECOND);
  await beDownFor(5 * DAY);
  expect(await timeLeft(table)).toBe(40 * SECOND);
  await advance(40 * SECOND);
  expect((await get(table)).status).toBe("finished");
});

test("with three seats a bot takes over in mid-turn, the others finish, and the absent player ranks last", async () => {
  const table = await seat([await person(), await person(), await person()], { rulesetId: QUICK, turnSeconds: 3600 });
  const { id, first, players } = table;
  await move(first, id, { type: "reveal", cell: 0 });
  await advance(HOUR);
  expect(await answerTo(move(first, id, { type: "reveal", cell: 1 }))).toMatch(/^FORBIDDEN: You have left/);
  expect([await first.api.match.waiting.query(), await first.api.match.legalMoves.query({ id })]).toEqual([[], []]);

  const { outcome, isRated } = await playWithBots(testSite, id, [null, players[1], players[2]]);
  expect([outcome.ranks[0], outcome.winners.includes(0), isRated]).toEqual([3, false, true]);
  const { moves } = verifyRecord(JSON.stringify(await first.api.match.export.query({ id })));
  expect(moves.slice(0, 3)).toMatchObject([{ type: "reveal" }, { type: "timeout", by: 0 }, { type: "reveal", by: 0 }]);
});

test("anybody can resign at any time, once; a match with no person left ends", async () => {
  const { id, players } = await seat([await person(), await person(), await person()]);
  expect(await players[2].api.match.resign.mutate({ id })).toMatchObject({
    version: 0,
    events: [{ type: "left", seat: 2 }],
  });
  expect(await answerTo(players[2].api.match.resign.mutate({ id }))).toMatch(/^BAD_REQUEST/);
  await players[1].api.match.resign.mutate({ id });
  expect((await players[0].api.match.resign.mutate({ id })).outcome).toEqual({
    cause: "resign",
    winners: [],
    ranks: [1, 2, 3],
  });
});

test("a vacation stops the clock of a running turn and of one that arrives, within its allowance", async () => {
  // The allowance is for a calendar year, so this begins on a New Year's Day, whatever today is.
  await testSite.skip(Date.UTC(site.now().getUTCFullYear() + 1, 0) - site.now().getTime());
  const table = await newTable(testSite, { turnSeconds: 86400 });
  const { id, first, second } = table;
  await advance(4 * HOUR);
  await first.api.settings.startVacation.mutate({ days: 10 });
  const until = new Date(site.now().getTime() + 10 * DAY).toISOString();
  const seenBySecond = await second.api.match.get.query({ id });
  expect(seenBySecond.players.map(({ vacationUntil }) => vacationUntil)).toEqual([until, null]);
  await advance(2.5 * DAY);
  await first.api.settings.endVacation.mutate();
  expect(await timeLeft(table)).toBe(20 * HOUR);

  await move(first, id, { type: "reveal", cell: 5 });
  await second.api.settings.startVacation.mutate({ days: 30 });
  await move(first, id, { type: "reveal", cell: 6 });
  await move(first, id, { type: "pass" });
  expect(await timeLeft(table)).toBe(31 * DAY);
  await second.api.settings.endVacation.mutate();

  await second.api.settings.startVacation.mutate({ days: 1 });
  await second.api.settings.endVacation.mutate();
  expect(await first.api.settings.vacationDaysLeft.query()).toBe(27);
  expect(await answerTo(first.api.settings.startVacation.mutate({ days: 28 }))).toMatch(/27 of your 30 vacation days/);
  await testSite.skip(366 * DAY);
  expect(await first.api.settings.vacationDaysLeft.query()).toBe(30);
});

test("a player can give an opponent more time, but not themselves, and two taps give once", async () => {
  const table = await newTable(testSite, { turnSeconds: 60 });
  const { id, first, second } = table;
  await passTurn(first, id);
  expect(await answerTo(second.api.match.giveTime.mutate({ id }))).toMatch(/^BAD_REQUEST/);
  expect((await get(table)).canGiveTime).toBe(true);
  const give = () => first.api.match.giveTime.mutate({ id });
  await Promise.all([give(), give()]);
  await move(second, id, { type: "reveal", cell: 0 });
  expect(await give()).toMatchObject({ canGiveTime: false });
  expect(await timeLeft(table)).toBe(120 * SECOND);
  await advance(70 * SECOND);
  await give();
  expect(await timeLeft(table)).toBe(110 * SECOND);
});

test("an open match that never fills expires", async () => {
  const host = await person();
  const { id } = await openMatch(host);
  await advance(30 * DAY);
  expect((await host.api.match.get.query({ id })).status).toBe("cancelled");
});

test("a match whose write the database refuses does not hold up the deadlines of others", async () => {
  const [stuck, other] = [await newTable(testSite, { turnSeconds: 10 }), await newTable(testSite, { turnSeconds: 11 })];
  const { revision } = await get(stuck);
  await site.db.logEntry.create({
    data: { matchId: stuck.id, revision: revision + 1, seat: 0, move: {}, at: 0, events: [] },
  });
  await advance(11 * SECOND);
  expect((await get(other)).status).toBe("finished");
  expect(await site.db.match.count({ where: { id: stuck.id, brokenAt: { not: null } } })).toBe(1);
});
