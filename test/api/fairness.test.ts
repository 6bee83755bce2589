import { expect, test } from "vitest";
import { DAY, HOUR } from "@/server/platform/time";
import { enter, PASSWORD, signUp } from "../support/accounts";
import { move, newTable, passTurn, playRound, QUICK, seat } from "../support/matches";
import { shareSite } from "../support/site";

const testSite = await shareSite();
const { site, person, advance, signedOut } = testSite;

const get = ({ id, first }) => first.api.match.get.query({ id });
const yourTurn = async ({ api }) => (await api.match.list.query({ shelf: "yourTurn" })).items.map(({ id }) => id);
const ratingsOf = ({ id: userId }) => site.db.rating.findMany({ where: { userId } });

test("whoever is not ready sees the match as theirs to act in; if they stay away it is cancelled, and nobody loses", async () => {
  const table = await seat([await signUp(testSite), await signUp(testSite)], { turnSeconds: 600 });
  const { id, first, second } = table;
  await first.api.match.ready.mutate({ id });
  await move(first, id, { type: "reveal", cell: 0 });
  expect((await get(table)).waitingFor).toEqual([1]);
  expect([await yourTurn(second), await second.api.match.waiting.query()]).toEqual([[id], [id]]);
  await advance(DAY);
  expect(await get(table)).toMatchObject({
    status: "cancelled",
    cancelCause: "noShow",
    outcome: null,
    view: null,
    waitingFor: [],
    players: [{ isReady: true }, { isReady: false }],
  });
  expect([await yourTurn(second), (await second.api.history.list.query()).items]).toEqual([[], []]);
});

test("at a slow pace, time that runs out before anybody's first move cancels the match, and after it loses", async () => {
  const [untouched, begun] = [await newTable(testSite), await newTable(testSite)];
  await passTurn(begun.first, begun.id);
  expect((await get(begun)).waitingFor).toEqual([1]);
  await advance(3 * DAY);
  expect((await get(untouched)).cancelCause).toBe("noShow");
  expect(await get(begun)).toMatchObject({
    outcome: { cause: "timeout", winners: [0] },
    players: [{ departure: null }, { departure: "timeout" }],
    isRated: false,
  });
});

test.each([0, 1, 2])("a resignation after %d of two players have had a turn", async (turns) => {
  const table = await newTable(testSite);
  for (const player of table.players.slice(0, turns)) await passTurn(player, table.id);
  expect((await table.first.api.match.resign.mutate({ id: table.id })).isRated).toBe(turns === 2);
  expect(await ratingsOf(table.second)).toHaveLength(turns === 2 ? 1 : 0);
});

test("the moves of a bot that took over are no turn of the player who left, who ranks last", async () => {
  const { id, players } = await seat([await person(), await person(), await person()], { rulesetId: QUICK });
  await players[1].api.match.resign.mutate({ id });
  await passTurn(players[0], id);
  while ((await players[0].api.match.get.query({ id })).turn === 1) await advance(1500);
  await move(players[2], id, (await players[2].api.match.legalMoves.query({ id }))[0]);
  await players[0].api.match.resign.mutate({ id });
  const { outcome, isRated } = await players[2].api.match.resign.mutate({ id });
  expect([outcome.ranks[1], isRated, await ratingsOf(players[2])]).toEqual([3, false, []]);
});

test("a finished match that is broken, once cancelled, counts for nobody", async () => {
  const [ann, bob, cat, admin] = [await person(), await person(), await person(), await person({ admin: true })];
  const ids = [];
  for (const loser of [bob, cat]) {
    const table = await seat([ann, loser]);
    await playRound(table);
    await loser.api.match.resign.mutate({ id: table.id });
    ids.push(table.id);
  }
  const steps = () => site.db.ratingStep.findMany({ where: { userId: ann.id }, orderBy: { number: "asc" } });
  const [one, two] = await steps();
  await site.db.match.update({ where: { id: ids[0] }, data: { state: {}, brokenAt: site.now() } });
  await admin.api.admin.cancelMatch.mutate({ id: ids[0] });

  const rating = 1000 + two.rating - one.rating;
  expect(await steps()).toMatchObject([{ number: 1, matchId: ids[1], rating }]);
  const [stored] = await ratingsOf(ann);
  expect(stored).toMatchObject({ matches: 1, rating });
  expect(Math.round(1000 + 40 * (stored.mu - 3 * stored.sigma))).toBe(rating);
  expect(await ratingsOf(bob)).toEqual([]);
  const [record] = (await bob.api.people.profile.query({ name: ann.name })).games;
  expect(record.results).toMatchObject({ won: 1, lost: 0 });
  expect(await site.db.encounter.count({ where: { matchId: ids[0] } })).toBe(0);
});

test("a vacation stops the clock of a guest's seat that moves to the account, and not of one that stays behind", async () => {
  const guest = await enter(testSite, await signedOut.account.enterAsGuest.mutate({}));
  const member = await signUp(testSite);
  const tables = [await seat([member, guest]), await seat([await person(), guest])];
  for (const { id, first } of tables) if (first !== guest) await passTurn(first, id);
  await advance(HOUR);
  await member.api.settings.startVacation.mutate({ days: 10 });
  const adopter = await enter(
    testSite,
    await signedOut.account.signIn.mutate({ login: member.name, password: PASSWORD }),
    guest,
  );
  const timeLeft = async ({ id }) =>
    Date.parse((await adopter.api.match.get.query({ id })).deadlineAt) - site.now().getTime();
  expect([await timeLeft(tables[0]), await timeLeft(tables[1])]).toEqual([3 * DAY - HOUR, 13 * DAY - HOUR]);
});
