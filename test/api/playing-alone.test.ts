import { expect, test } from "vitest";
import { cascade } from "@/games/cascade";
import { placesOf } from "@/games/cascade/places";
import { verifyRecord } from "@/games/record";
import { DAY, HOUR, MINUTE } from "@/server/platform/time";
import { answerTo } from "../support/calls";
import { cardsIn } from "../support/cascade";
import { move, openMatch, passTurn } from "../support/matches";
import { shareSite } from "../support/site";

const testSite = await shareSite({ TURN_EMAIL_DELAY_SECONDS: "0" });
const { site, person, advance } = testSite;

const verified = async ({ api }, id) => verifyRecord(JSON.stringify(await api.match.export.query({ id })));

test.each([60, 86_400])(
  "against bots, %i seconds a turn set no deadline, and 30 idle days lose nothing",
  async (turnSeconds) => {
    const player = await person();
    const { id, you } = await openMatch(player, { bots: ["novice"], turnSeconds });
    const get = () => player.api.match.get.query({ id });
    async function untilOwnTurn() {
      while ((await get()).turn !== you) await advance(1500);
    }
    await untilOwnTurn();
    await advance(20 * DAY);
    await passTurn(player, id);
    await untilOwnTurn();
    await advance(30 * DAY - MINUTE);
    expect(await get()).toMatchObject({ status: "playing", hasDeadlines: false, deadlineAt: null });
    await advance(MINUTE);
    expect(await get()).toMatchObject({ status: "cancelled", cancelCause: "abandoned", outcome: null });
    expect((await player.api.history.list.query({})).items).toEqual([]);
  },
);

test("the deadline goes when a bot fills the last seat, and stays while a second person plays", async () => {
  const host = await person();
  const { id } = await openMatch(host);
  expect(await host.api.match.addBot.mutate({ id, strength: "novice" })).toMatchObject({ hasDeadlines: false });
  const { inviteCode } = await openMatch(host, { seats: 3, bots: ["novice"] });
  const joined = await (await person()).api.match.join.mutate({ inviteCode });
  expect(joined).toMatchObject({ status: "playing", hasDeadlines: true });
});

test("a run that waits spends no face and no time until it is started", async () => {
  const player = await person();
  const created = await openMatch(player, { game: "cascade", seats: 1, waitsForStart: true });
  const { id } = created;
  const waiting = { version: 0, clock: null, view: { phase: "paused", columns: null, solo: { rowInMs: 15_000 } } };
  expect(created).toMatchObject(waiting);
  await advance(HOUR);
  const later = await player.api.match.since.query({ id });
  expect(later).toMatchObject({ ...waiting, revision: created.revision });
  expect(cardsIn(later)).toBe("");
  expect(await answerTo(move(player, id, { type: "flip", column: 0, row: 0 }))).toMatch(/^BAD_REQUEST/);

  const started = await move(player, id, { type: "resume" });
  expect(started.view.solo.rowAt - started.clock).toBe(15_000);
  await player.api.match.resign.mutate({ id });
  expect((await verified(player, id)).moves.map(({ type }) => type)).toEqual(["pause", "resume", "resign"]);
  expect(await player.api.match.rematch.mutate({ id, waitsForStart: true })).toMatchObject(waiting);
});

/** Under these rules any two cards clear a level. */
async function addEasyRuleset() {
  const levels = [9000, 8000, 7000].map((rowMs) => ({ types: 1, rowMs, speedUpPercent: 0, target: 1 }));
  const rules = cascade.rulesSchema.parse({ bonusPercent: 0, levels });
  const admin = await person({ admin: true });
  return (await admin.api.ruleset.publish.mutate({ game: "cascade", name: "Easy", rules })).id;
}

async function clearLevel(player, id) {
  const { view } = await player.api.match.get.query({ id });
  for (const place of placesOf(view.columns).slice(0, 2)) await move(player, id, { type: "flip", ...place });
  return move(player, id, { type: "stop" });
}

test("practice starts at a level that was reached, is on no board, and its record verifies", async () => {
  const course = { game: "cascade", rulesetId: await addEasyRuleset() };
  const player = await person();
  const { practice, match, leaderboard } = player.api;
  expect(await practice.levels.query(course)).toEqual({ count: 3, reached: 1 });
  expect(await answerTo(practice.start.mutate({ ...course, level: 2 }))).toMatch(/^FORBIDDEN: .* up to level 1/);
  expect(await answerTo(practice.start.mutate({ ...course, level: 4 }))).toMatch(/^BAD_REQUEST: .* 3 levels/);

  const run = await openMatch(player, { ...course, seats: 1 });
  await clearLevel(player, run.id);
  await move(player, run.id, { type: "nextLevel" });
  await match.resign.mutate({ id: run.id });
  const boards = () =>
    Promise.all([match.bests.query(), leaderboard.solo.query({ rulesetId: course.rulesetId, period: "ever" })]);
  const before = await boards();

  const { id, ...started } = await practice.start.mutate({ ...course, level: 2 });
  expect(started).toMatchObject({ origin: "practice", scores: [0], view: { solo: { level: 2, rowAt: 8000 } } });
  await clearLevel(player, id);
  await move(player, id, { type: "nextLevel" });
  expect(await clearLevel(player, id)).toMatchObject({ status: "finished", outcome: { cause: "target" } });
  expect((await verified(player, id)).rules.startLevel).toBe(2);
  expect(await boards()).toEqual(before);
  expect(await site.db.seat.findFirst({ where: { matchId: id } })).toMatchObject({ soloScore: null });
  expect(await practice.levels.query(course)).toEqual({ count: 3, reached: 3 });
  expect(await match.rematch.mutate({ id })).toMatchObject({ origin: "practice", view: { solo: { level: 2 } } });

  const relaxed = await practice.start.mutate({ ...course, level: 3, relaxed: true, waitsForStart: true });
  expect(relaxed.view).toMatchObject({ phase: "paused", solo: { level: 3, rowInMs: 70_000 } });
  expect(await answerTo(practice.levels.query({ game: "platypus" }))).toMatch(/no levels/);
});
