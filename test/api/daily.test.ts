import { expect, test } from "vitest";
import { setClubGate } from "@/server/challenges/club-gate";
import { DAY, dayOf } from "@/server/platform/time";
import { signUp } from "../support/accounts";
import { answerTo, tally } from "../support/calls";
import { guestNamed, scorePair } from "../support/challenges";
import { type Person, shareSite } from "../support/site";

const testSite = await shareSite();
const { site, person, advance, signedOut } = testSite;
const game = "cascade";

const untilTomorrow = () => DAY - (site.now().getTime() % DAY) + 1000;
const nextDay = () => advance(untilTomorrow());
await testSite.skip(untilTomorrow());
const firstDay = dayOf(site.now());

async function playAndResign(player: Person, input: { game: string; clubId?: string } = { game }) {
  const match = await player.api.daily.play.mutate(input);
  return player.api.match.resign.mutate({ id: match.id });
}

test("each game has a ranked deal and one for guests and unconfirmed accounts, each with its own board", async () => {
  const [ann, guest, unconfirmed] = [await person(), await guestNamed(testSite, "Gus"), await signUp(testSite)];
  expect(await signedOut.daily.get.query({ game })).toMatchObject({
    code: null,
    daily: { number: 1, board: "guests" },
  });
  const commitments = [];
  for (const game of ["cascade", "platypus"]) {
    for (const player of [ann, guest, unconfirmed])
      commitments.push((await playAndResign(player, { game })).commitment);
  }
  expect(commitments.map((one) => commitments.indexOf(one))).toEqual([0, 1, 1, 3, 4, 4]);

  const [ranked, guests] = [await ann.api.daily.get.query({ game }), await guest.api.daily.get.query({ game })];
  expect(ranked.standings.map(({ name }) => name)).toEqual([ann.name]);
  expect(guests.standings.map(({ name }) => name).sort()).toEqual(["Gus (guest)", unconfirmed.name]);
  const scouting = [
    guest.api.challenge.play.mutate({ code: ranked.code }),
    guest.api.daily.practise.mutate({ game, day: firstDay, board: "ranked" }),
    ann.api.challenge.play.mutate({ code: guests.code }),
    ann.api.challenge.close.mutate({ code: ranked.code }),
  ];
  expect(await tally(scouting)).toEqual({ FORBIDDEN: 4 });
  expect(await signedOut.leaderboard.daily.query({ day: firstDay })).toEqual([{ rank: 1, name: ann.name, value: 0 }]);
  expect(await guest.api.match.daily.query()).toEqual({
    day: firstDay,
    game,
    attempt: { matchId: guests.own.matchId, score: 0 },
  });
});

test("a start can wait for its player, and a streak lasts until a whole day is missed", async () => {
  const ann = await person();
  const streak = async () => (await ann.api.daily.get.query({ game })).daily.streak;
  const waiting = await ann.api.daily.play.mutate({ game, waitsForStart: true });
  await advance(600_000);
  expect(await ann.api.match.get.query({ id: waiting.id })).toMatchObject({ view: { phase: "paused", columns: null } });
  await nextDay();
  expect(await streak()).toBe(1);
  await playAndResign(ann);
  expect(await ann.api.daily.get.query({ game })).toMatchObject({ daily: { number: 2, streak: 2 } });
  await nextDay();
  expect(await streak()).toBe(2);
  await nextDay();
  expect(await streak()).toBe(0);
});

test("a past day can be looked up and practised, which changes no board", async () => {
  const bob = await person();
  const before = await bob.api.daily.get.query({ game, day: firstDay });
  expect(before).toMatchObject({ status: "closed", ended: 2, daily: { number: 1 } });
  const { id, commitment } = await bob.api.daily.practise.mutate({ game, day: firstDay });
  const record = await bob.api.history.outline.query({ id: before.standings[0].matchId, shareCode: before.replayCode });
  expect(commitment).toBe(record.match.commitment);
  await scorePair(testSite, bob, id);
  expect((await bob.api.match.resign.mutate({ id })).seed).not.toBeNull();
  expect(await bob.api.daily.get.query({ game, day: firstDay })).toEqual(before);
  expect(await bob.api.match.bests.query()).toEqual([]);
  expect(await tally(["2001-01-01", "2999-01-01"].map((day) => bob.api.daily.get.query({ game, day })))).toEqual({
    NOT_FOUND: 2,
  });
});

test("somebody who has left the leaderboards sees their own rank, and nobody else sees them", async () => {
  const [ann, bob] = [await person(), await person()];
  await site.db.user.update({ where: { id: bob.id }, data: { isOnLeaderboards: false } });
  const { id } = await ann.api.daily.play.mutate({ game });
  await scorePair(testSite, ann, id);
  await ann.api.match.resign.mutate({ id });
  await playAndResign(bob);
  expect(await bob.api.daily.get.query({ game })).toMatchObject({ ended: 2, own: { result: { rank: 2, beaten: 0 } } });
  expect(JSON.stringify(await ann.api.daily.get.query({ game }))).not.toContain(bob.name);
});

test("a club has a daily with a deal of its own, and challenges, that only its members see", async () => {
  const [ann, guest, outsider] = [await person(), await guestNamed(testSite, "Hal"), await person()];
  const club = { id: "otters", name: "Otters", path: "/otters" };
  setClubGate(site, { listClubs: async (_db, userId) => ([ann.id, guest.id].includes(userId) ? [club] : []) });
  const daily = { game, clubId: club.id };
  const [anns, guests, ranked] = [
    await playAndResign(ann, daily),
    await playAndResign(guest, daily),
    await playAndResign(ann),
  ];
  expect([guests.commitment, ranked.commitment === anns.commitment]).toEqual([anns.commitment, false]);
  expect(await guest.api.daily.get.query(daily)).toMatchObject({ club, ended: 2 });

  const code = await ann.api.challenge.create.mutate(daily);
  expect(await answerTo(guest.api.challenge.play.mutate(code))).toBe("OK");
  expect(await guest.api.challenge.list.query(daily)).toMatchObject([{ ...code, own: "playing" }]);
  const { api } = outsider;
  const tries = [api.daily.get.query(daily), api.daily.play.mutate(daily), api.challenge.list.query(daily)];
  const byLink = [api.challenge.get.query(code), signedOut.challenge.get.query(code), api.challenge.play.mutate(code)];
  expect(await tally([...tries, ...byLink])).toEqual({ FORBIDDEN: 6 });
});
