import { expect, test } from "vitest";
import { drawSeatOrder, makeDealKey } from "@/games/engine/deal";
import { challengeClosed } from "@/server/challenges/close-challenge";
import { pruneChallenges } from "@/server/challenges/list-challenges";
import { listStandings } from "@/server/challenges/standings";
import { DAY, HOUR } from "@/server/platform/time";
import { enter, PASSWORD, signUp } from "../support/accounts";
import { answerTo, tally, times } from "../support/calls";
import { guestNamed, scorePair } from "../support/challenges";
import { addOneTurnRuleset, move, passTurn } from "../support/matches";
import { type Person, shareSite } from "../support/site";

const testSite = await shareSite();
const { site, person, advance, signedOut } = testSite;
const oneTurn = await addOneTurnRuleset(testSite);
const closed: string[] = [];
challengeClosed.subscribe(site, async (_site, _tx, { challenge }) => void closed.push(challenge.id));

const create = ({ api }: Person, options = {}) => api.challenge.create.mutate({ game: "cascade", ...options });
const play = ({ api }: Person, code: { code: string }) => api.challenge.play.mutate(code);
const standingsOf = async (code: { code: string }) =>
  (await signedOut.challenge.get.query(code)).standings.map(({ name, score, rank }) => [rank, name, score]);

test("each person has one attempt at one deal, and a Cascade run counts with the points that it had", async () => {
  const [ann, bob, cy] = [await person(), await person(), await guestNamed(testSite, "Cy")];
  const code = await create(ann, { closesInSeconds: 3600 });
  const [first, again, bobs, cys] = await Promise.all([ann, ann, bob, cy].map((player) => play(player, code)));
  expect([again.id, bobs.commitment, first.status]).toEqual([first.id, first.commitment, "playing"]);
  expect(first.clock).not.toBeNull();

  const points = await scorePair(testSite, cy, cys.id);
  await cy.api.match.resign.mutate({ id: cys.id });
  await scorePair(testSite, bob, bobs.id);
  expect(points).toBeGreaterThan(0);
  expect(await signedOut.challenge.get.query(code)).toMatchObject({ status: "open", ended: 1, playing: 2 });

  // Nobody looks while it closes.
  await advance(HOUR);
  expect(closed.filter((id) => id === code.code)).toHaveLength(1);
  expect(await standingsOf(code)).toEqual([
    [1, "Cy (guest)", points],
    [1, bob.name, points],
    [3, ann.name, 0],
  ]);
  expect((await listStandings(site.db, code.code)).map(({ beaten }) => beaten)).toEqual([1, 1, 0]);
  expect((await play(bob, code)).id).toBe(bobs.id);
  expect(await answerTo(play(await person(), code))).toBe("CONFLICT: This challenge has closed.");
  expect(await bob.api.match.bests.query()).toEqual([]);
  expect(await signedOut.leaderboard.solo.query({ rulesetId: bobs.ruleset.id, period: "ever" })).toEqual([]);
});

test("in Platypus, resigned and unfinished attempts rank below a finished one that scored no more", async () => {
  const [ann, bob, cy] = [await person(), await person(), await person()];
  const code = await create(ann, { game: "platypus", rulesetId: oneTurn });
  // Under this seed the person has the first turn, which is the only one.
  const seeds = times(9, (digit) => String(digit).repeat(64));
  const seed = seeds.find((one) => drawSeatOrder(makeDealKey(one, ["", ""]), 2)[0] === 0);
  await site.db.challenge.update({ where: { id: code.code }, data: { seed } });
  const [anns, bobs] = [await play(ann, code), await play(bob, code), await play(cy, code)];
  expect(anns.players[1].name).toBe("Raven (bot)");
  await bob.api.match.resign.mutate({ id: bobs.id });
  await advance(1000);
  await passTurn(ann, anns.id);
  expect((await ann.api.challenge.close.mutate(code)).standings).toMatchObject([
    { name: ann.name, rank: 1, score: 0, status: "finished", isYou: true },
    { name: bob.name, rank: 2, score: 0, status: "resigned" },
    { name: cy.name, rank: 2, score: 0, status: "unfinished" },
  ]);
});

test("everybody has the same seat against a bot that answers like moves alike, and the result is the margin", async () => {
  const players = [await person(), await person()];
  const code = await create(players[0], { game: "platypus", bot: "casual" });
  const attempts = await Promise.all(players.map((player) => play(player, code)));
  expect(attempts[1].you).toBe(attempts[0].you);
  for (const [index, player] of players.entries()) {
    const { id, you } = attempts[index];
    for (let match = await player.api.match.get.query({ id }), turns = 0; turns < 3 || match.turn !== you; ) {
      if (match.turn === you) {
        const moves = await player.api.match.legalMoves.query({ id });
        const pass = moves.find(({ type }) => type === "pass");
        await move(player, id, pass ?? moves[0]);
        if (pass) turns++;
      } else await advance(index === 0 ? 60_000 : 90_000);
      match = await player.api.match.get.query({ id });
    }
  }
  const { standings, replayCode } = await players[0].api.challenge.close.mutate(code);
  expect(standings.map(({ status, rank }) => [status, rank])).toEqual(times(2, () => ["unfinished", 1]));
  const [one, other] = await Promise.all(
    standings.map(async ({ matchId, score }) => {
      const { moves, scores } = await signedOut.match.export.query({ id: matchId, shareCode: replayCode });
      expect(score).toBe(scores[attempts[0].you] - scores[1 - attempts[0].you]);
      return moves.map(({ at: _, ...made }) => made);
    }),
  );
  expect(one.filter(({ by }) => by !== attempts[0].you).length).toBeGreaterThanOrEqual(6);
  expect(other).toEqual(one);
});

test("only its creator closes it, once, however many ask, and even with more attempts than one step takes", async () => {
  const ann = await person();
  const code = await create(ann);
  const players = await Promise.all(times(27, () => person()));
  for (const player of players) await player.api.challenge.play.mutate({ ...code, waitsForStart: true });
  expect(await answerTo(players[0].api.challenge.close.mutate(code))).toMatch(/^FORBIDDEN/);
  expect(await tally(times(3, () => ann.api.challenge.close.mutate(code)))).toEqual({ OK: 3 });
  await expect.poll(() => closed.includes(code.code), { timeout: 30_000 }).toBe(true);
  await advance(4 * DAY);
  expect(closed.filter((id) => id === code.code)).toHaveLength(1);
  expect(await signedOut.challenge.get.query(code)).toMatchObject({ status: "closed", ended: 27, playing: 0 });
});

test("the creator can admit only confirmed accounts, and nobody whom they have blocked", async () => {
  const [ann, bob] = [await person(), await person()];
  const code = await create(ann, { admits: "confirmed" });
  await ann.api.people.setBlocked.mutate({ userId: bob.id, blocked: true });
  const refused = [await guestNamed(testSite, "Di"), await signUp(testSite), bob];
  expect(await tally(refused.map((player) => play(player, code)))).toEqual({ FORBIDDEN: 3 });
  expect((await refused[0].api.challenge.get.query(code)).obstacle).toMatch(/confirmed address/);
  expect(await answerTo(play(await person(), code))).toBe("OK");
  expect(await answerTo(create(ann, { clubId: "other" }))).toMatch(/^FORBIDDEN/);
});

test("a guest who signs in keeps their attempt and their challenge, but never ends up with two attempts", async () => {
  const [account, guest] = [await signUp(testSite), await guestNamed(testSite, "Eve")];
  const [both, onlyGuest] = [await create(account), await create(guest)];
  const [own, second, kept] = [await play(account, both), await play(guest, both), await play(guest, onlyGuest)];
  await scorePair(testSite, guest, second.id);
  await guest.api.match.resign.mutate({ id: second.id });
  const signIn = await guest.api.account.signIn.mutate({ login: account.name, password: PASSWORD });
  const eve = await enter(testSite, signIn, guest);
  expect([(await play(eve, both)).id, (await play(eve, onlyGuest)).id]).toEqual([own.id, kept.id]);
  expect(await standingsOf(both)).toEqual([]);
  expect(await eve.api.match.get.query({ id: second.id })).toMatchObject({ cancelCause: "secondAttempt", view: null });
  expect((await eve.api.challenge.list.query()).map(({ isCreator }) => isCreator)).toEqual([true, true]);
});

test("a deleted account's result stays without its name, a cancelled attempt does not count, and both let it close", async () => {
  const [ann, bob, admin] = [await signUp(testSite), await person(), await person({ admin: true })];
  const code = await create(ann, { closesInSeconds: 60 });
  await play(ann, code);
  const { id } = await play(bob, code);
  await admin.api.admin.cancelMatch.mutate({ id });
  await ann.api.settings.deleteAccount.mutate({ password: PASSWORD });
  expect(await play(bob, code)).toMatchObject({ id, status: "cancelled" });
  await advance(60_000);
  expect(closed).toContain(code.code);
  expect(await standingsOf(code)).toEqual([[1, "A former player", 0]]);
});

test("the best attempt's score runs beside a run by time played, as scores alone", async () => {
  const [ann, bob] = [await person(), await person()];
  const code = await create(ann);
  const [anns, bobs] = [await play(ann, code), await bob.api.challenge.play.mutate({ ...code, waitsForStart: true })];
  expect(await bob.api.challenge.pace.query({ id: bobs.id })).toBeNull();
  await advance(2000);
  await move(ann, anns.id, { type: "pause" });
  await advance(HOUR);
  await move(ann, anns.id, { type: "resume" });
  await advance(1000);
  const score = await scorePair(testSite, ann, anns.id);
  await ann.api.match.resign.mutate({ id: anns.id });
  await move(bob, bobs.id, { type: "resume" });
  await advance(1500);
  expect(await bob.api.challenge.pace.query({ id: bobs.id })).toEqual({
    name: ann.name,
    steps: [{ second: 3, score }],
    playedMs: 1500,
    isRunning: true,
  });
  expect(await answerTo(ann.api.challenge.pace.query({ id: bobs.id }))).toMatch(/^NOT_FOUND/);
});

test("a challenge from a result screen has that match's rules and a fresh deal; bad input is named", async () => {
  const ann = await person();
  const run = await ann.api.match.create.mutate({ game: "cascade", seats: 1, relaxed: true });
  const attempt = await play(ann, await create(ann, { matchId: run.id }));
  expect([attempt.ruleset.id, attempt.commitment === run.commitment]).toEqual([run.ruleset.id, false]);
  expect(await answerTo(create(await person(), { matchId: run.id }))).toMatch(/^NOT_FOUND/);
  expect(await answerTo(create(ann, { closesInSeconds: 0 }))).toMatch(/^BAD_REQUEST: closesInSeconds/);
  expect(await answerTo(create(ann, { rulesetId: oneTurn }))).toMatch(/^BAD_REQUEST: rulesetId/);
  expect(await answerTo(play(ann, { code: "unknown" }))).toMatch(/^NOT_FOUND: There is no such challenge/);
});

test("a challenge that nobody played is removed a month after its close", async () => {
  const ann = await person();
  const [unplayed, played] = [await create(ann), await create(ann)];
  await play(ann, played);
  await advance(34 * DAY);
  await pruneChallenges(site);
  expect(await tally([unplayed, played].map((code) => signedOut.challenge.get.query(code)))).toEqual({
    NOT_FOUND: 1,
    OK: 1,
  });
});

test("its players hear their rank at the close, as they have chosen, and a daily's hear nothing", async () => {
  const [creator, ann, bob, cy] = [await person(), await person(), await person(), await person()];
  await cy.api.mail.changePreferences.mutate({ kinds: { result: "never" } });
  const code = await create(creator, { closesInSeconds: 3600 });
  await scorePair(testSite, ann, (await play(ann, code)).id);
  for (const player of [bob, cy]) await play(player, code);
  await creator.api.daily.play.mutate({ game: "cascade" });
  await advance(DAY);
  const letters = await Promise.all([creator, ann, bob, cy].map(({ email }) => testSite.inbox(email)));
  const told = (rank) => ({
    subject: "Your Cascade challenge has closed",
    text: expect.stringContaining(`Your rank is ${rank} of 3.`),
    link: `${site.url}/c/${code.code}`,
  });
  expect(letters).toMatchObject([[], [told(1)], [told(2)], []]);
});
