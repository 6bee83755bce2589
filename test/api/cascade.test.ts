import { expect, test } from "vitest";
import { DAY } from "@/server/platform/time";
import { enter, signUp } from "../support/accounts";
import { answerTo } from "../support/calls";
import { cardsIn, layOut, playWords, startRun } from "../support/cascade";
import { apiClient } from "../support/client";
import { newTable } from "../support/matches";
import { shareSite } from "../support/site";
import { firstUpdate } from "../support/stream";

const testSite = await shareSite({ TURN_EMAIL_DELAY_SECONDS: "0" });
const { site, skip, advance, person } = testSite;

async function stayFor(milliseconds, { api, id }) {
  for (let left = milliseconds; left > 0; left -= 2000) {
    await skip(Math.min(left, 2000));
    await api.match.seen.mutate({ id, revision: 0 });
  }
}

test("one seat starts at once, shows no face, and sends no email", async () => {
  const { api, email } = await person();
  const match = await api.match.create.mutate({ game: "cascade", seats: 1 });
  expect(match).toMatchObject({ status: "playing", you: 0, turn: 0, clock: 0, view: { solo: { rowAt: 15000 } } });
  expect(cardsIn(match)).toBe("");
  await api.match.resign.mutate({ id: match.id });
  expect(await testSite.inbox(email)).toEqual([]);
});

test("a row raises the revision and not the version, so a flip from before it is accepted", async () => {
  const run = await startRun(testSite, "AB CD");
  const { id, api } = run;
  const { revision } = await api.match.get.query({ id });
  await stayFor(14_000, run);
  await skip(1000);
  const moved = await api.match.move.mutate({ id, version: 0, move: { type: "flip", column: 0, row: 0 } });
  expect(moved).toMatchObject({
    version: 1,
    revision: revision + 2,
    view: {
      columns: [
        ["A", null, null],
        [null, null, null],
      ],
    },
  });
});

test("a client's own idea of the time counts for nothing", async () => {
  const { id, api } = await startRun(testSite, "AB CD");
  await skip(700);
  await api.match.move.mutate({ id, version: 0, move: { type: "flip", column: 0, row: 0, at: 999_999 } });
  expect(await site.db.logEntry.findMany({ where: { matchId: id } })).toMatchObject([{ at: 700 }]);
});

test("when a reveal has ended, no way of asking brings it back", async () => {
  const run = await startRun(testSite, "*AB *CD");
  const { id, api, player } = run;
  expect(cardsIn((await playWords(player, id, "a1 b1")).view)).toBe("ABCD");
  await stayFor(4000, run);
  await skip(1499);
  expect(cardsIn(await api.match.get.query({ id }))).toBe("ABCD");
  await skip(1);
  const repeat = { id, version: 1, move: { type: "flip", column: 1, row: 0 } };
  const answers = [
    api.match.move.mutate(repeat),
    api.match.since.query({ id }),
    firstUpdate(testSite.url, player.headers, { id }),
  ];
  expect(cardsIn(await Promise.all(answers))).toBe("");
});

test("a solo run has no recap, whatever its recall: the odd card is in its reply alone", async () => {
  const player = await person();
  const { id } = await player.api.match.create.mutate({ game: "cascade", seats: 1, recall: "open" });
  await layOut(testSite, id, "AB CD");
  const { events, revision } = await playWords(player, id, "a1 b1");
  expect([cardsIn(events), cardsIn(await player.api.match.since.query({ id }))]).toEqual(["C", ""]);
  const repeat = () => player.api.match.move.mutate({ id, version: 1, move: { type: "flip", column: 1, row: 0 } });
  expect(cardsIn(await repeat())).toBe("C");
  await player.api.match.seen.mutate({ id, revision });
  expect(cardsIn(await repeat())).toBe("");
});

test("five silent seconds pause a run at that moment, however late anybody notices", async () => {
  const run = await startRun(testSite, "AB CD");
  const { id, api, player } = run;
  await playWords(player, id, "a1");
  await stayFor(3000, run);
  await skip(DAY);
  await api.match.seen.mutate({ id, revision: 0 });
  const paused = await api.match.since.query({ id });
  expect(paused).toMatchObject({ version: 1, view: { phase: "paused", columns: null, solo: { rowInMs: 7000 } } });
  expect(cardsIn(paused)).toBe("");
  expect(await answerTo(playWords(player, id, "b1"))).toBe("BAD_REQUEST: The run is paused. Resume it first.");
  expect((await playWords(player, id, "resume")).view.solo.rowAt).toBe(3000 + DAY + 7000);
});

test("with nobody looking, a run pauses, and after a week it is closed and stays in the history", async () => {
  const { id, api, player } = await startRun(testSite, "AAB CD");
  await playWords(player, id, "a1 a2 stop");
  await advance(6 * DAY);
  expect((await api.match.list.query({ status: "playing" })).items).toHaveLength(1);
  await advance(2 * DAY);
  const { items } = await api.match.list.query({ status: "finished" });
  expect(items).toMatchObject([{ id, scores: [10], outcome: { cause: "timeout", winners: [] } }]);
  const entries = await site.db.logEntry.findMany({
    where: { matchId: id, version: null },
    orderBy: { revision: "asc" },
  });
  expect(entries).toMatchObject([{ move: { type: "pause" }, at: 5000 }, { move: { type: "timeout" } }]);
});

test("overflow ends a run by the clock alone, and the best run is the personal best", async () => {
  const player = await person();
  const runs = [];
  for (const script of ["a1 a2 stop", "a1 a2 a3 stop", "a1 b1"]) {
    const { id } = await startRun(testSite, "AAAB CDCD", { height: 4, rowMs: 1000 }, player);
    runs.push((await playWords(player, id, script)).id);
  }
  await advance(5000);
  expect((await player.api.match.list.query({ status: "finished" })).items).toHaveLength(3);
  expect(await player.api.match.bests.query()).toMatchObject([{ game: "cascade", matchId: runs[1], score: 30 }]);
});

test("in versus the reveal is the mover's alone, ends unattended, and the next player gets an email and a recap", async () => {
  const { id, first, second } = await newTable(testSite, { game: "cascade" });
  await layOut(testSite, id, "*AAB *CDE", { players: 2, bonusMode: "select" });
  await playWords(first, id, "a1 b1 +a1 +a2 +b1");
  const watched = await second.api.match.since.query({ id });
  expect([cardsIn(watched), JSON.stringify(watched).includes('"place"')]).toEqual(["***", false]);
  await advance(5500);
  expect((await first.api.match.list.query()).items).toMatchObject([{ scores: [20, 0], turn: 0 }]);
  await playWords(first, id, "a1 b1");
  await testSite.mail.next(second.email, /^Your turn in Cascade/);
  expect(cardsIn(await second.api.match.log.query({ id }))).toBe("***ABC");
});

test("a guest plays at once, cannot send email, and keeps the run on signing up", async () => {
  const { signedOut, url } = testSite;
  const guest = await enter(testSite, await signedOut.account.enterAsGuest.mutate({}));
  const { id } = await startRun(testSite, "AB CD", {}, guest);
  const invitation = guest.api.match.create.mutate({ game: "cascade", seats: 2, invite: ["ann@example.com"] });
  expect(await answerTo(invitation)).toMatch(/^FORBIDDEN: Sign up to send invitations/);

  const member = await signUp(testSite, {}, guest);
  expect(await member.api.match.get.query({ id })).toMatchObject({ you: 0, players: [{ name: member.name }] });
  expect(await apiClient(url, undefined, guest.headers).account.me.query()).toBeNull();
});

test("wait is no move on the site, or a player could fill the log with it", async () => {
  const { id, player } = await startRun(testSite, "AB CD");
  expect(await answerTo(playWords(player, id, "wait"))).toMatch(/^BAD_REQUEST: wait is for scenarios/);
});
