import { expect, test } from "vitest";
import { verifyRecord } from "@/games/record";
import { DAY } from "@/server/platform/time";
import { chooseFrom, move, playToEnd, playWithBots } from "../support/matches";
import { shareReleasedSite } from "../support/released-site";

// The first release was stopped in the middle of these matches. The backup holds its rows. The JSON holds what it
// showed then, its cookies and tokens, and how it went on to finish the two matches between people.

const { released, testSite, person } = await shareReleasedSite("release-1");
const { running } = released;

const playersOf = ({ seats }) => seats.map((name) => name && person(name));
const verifiedRecord = async ({ api }, id) => verifyRecord(JSON.stringify(await api.match.export.query({ id })));

test("API tokens, the cookies of an account and of a guest, and a password still sign in", async () => {
  for (const name of ["Ann", "Ben", "Dee"]) {
    expect(await person(name).api.account.me.query()).toMatchObject({ name, isGuest: false });
  }
  expect(await person("Cat").api.account.me.query()).toMatchObject({ name: "Cat (guest)", isGuest: true });
  const signedIn = await testSite.signedOut.account.signIn.mutate({ login: "Ben", password: released.password });
  expect(signedIn.ticket).toEqual(expect.any(String));
});

test.each(Object.keys(running))("the %s match stands where it stood", async (kind) => {
  const { id, shown } = running[kind];
  const match = await playersOf(running[kind]).find(Boolean).api.match.get.query({ id });
  expect(match).toMatchObject(shown);
  expect(match.rules).toEqual(shown.rules);
});

test("a running match against bots has lost its deadline, and the others have kept theirs", async () => {
  const versus = Object.values(running).filter(({ seats }) => seats.length > 1);
  const isAlone = ({ seats }) => seats.filter(Boolean).length === 1;
  expect(new Set(versus.map(isAlone)).size).toBe(2);
  for (const stored of versus) {
    const match = await playersOf(stored).find(Boolean).api.match.get.query({ id: stored.id });
    expect(match.hasDeadlines).toBe(!isAlone(stored));
    if (isAlone(stored)) expect(match.deadlineAt).toBeNull();
  }
});

test("a finished match exports the record that it did then", async () => {
  const { id, record } = released.finished;
  expect(await person("Ann").api.match.export.query({ id })).toEqual(record);
});

test.each(["platypus", "versus"])("the %s match ends as it did in that release, given the same moves", async (kind) => {
  const { id, shown, ending } = running[kind];
  const players = playersOf(running[kind]);
  let { turn, version } = shown;
  for (const next of ending.moves) {
    ({ turn, version } = await players[turn].api.match.move.mutate({ id, version, move: next }));
  }
  const { rules, commitment } = shown;
  const { scores, outcome } = ending;
  expect(await verifiedRecord(players[0], id)).toMatchObject({ rules, commitment, scores, outcome });
});

test("the solo run and the daily go on until their grids overflow", async () => {
  let runs = [running.solo, running.daily];
  while (runs.length > 0) {
    const going = [];
    for (const run of runs) {
      const [player] = playersOf(run);
      const { status, version } = await player.api.match.get.query({ id: run.id });
      if (status !== "playing") continue;
      await move(player, run.id, chooseFrom(await player.api.match.legalMoves.query({ id: run.id }), version));
      going.push(run);
    }
    runs = going;
    await testSite.advance(4000);
  }
  expect((await verifiedRecord(person("Cat"), running.solo.id)).outcome.cause).toBe("overflow");
  await expect(verifiedRecord(person("Dee"), running.daily.id)).rejects.toThrow();
  const day = released.stoppedAt.slice(0, 10);
  expect(JSON.stringify(await testSite.signedOut.leaderboard.daily.query({ day }))).toContain('"Dee"');
  const daily = await person("Dee").api.daily.get.query({ game: "cascade", day });
  expect(daily).toMatchObject({ daily: { number: 1 }, own: { matchId: running.daily.id, result: { rank: 1 } } });
  await testSite.advance(DAY);
  expect((await verifiedRecord(person("Dee"), running.daily.id)).outcome.cause).toBe("overflow");
});

test("the bot finishes its turn, and the match", async () => {
  const { id } = running.bot;
  const { scores, outcome } = await playWithBots(testSite, id, playersOf(running.bot));
  expect(["board", "decks"]).toContain(outcome.cause);
  expect((await verifiedRecord(person("Ann"), id)).scores).toEqual(scores);
});

test("the open match fills by its invitation and its link, and is played", async () => {
  const { id, inviteCode } = released.open;
  await person("Dee").api.match.accept.mutate({ id });
  await person("Cat").api.match.join.mutate({ inviteCode });
  const players = [];
  for (const player of ["Ann", "Dee", "Cat"].map(person))
    players[(await player.api.match.get.query({ id })).you] = player;
  const { scores } = await playToEnd({ id, players, first: players[0] });
  expect((await verifiedRecord(players[0], id)).scores).toEqual(scores);
});
