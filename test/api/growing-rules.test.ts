import { afterAll, expect, test } from "vitest";
import { earlierEngines, games } from "@/games";
import { startRecord, verifyRecord } from "@/games/record";
import { matchCache } from "@/server/matches/store/cache";
import { coin, coinWithPoints, secondCoin } from "../support/coin-game";
import { move, openMatch, playToEnd, playWithBots, seat } from "../support/matches";
import { shareSite } from "../support/site";

const released = [...games];
games.push(coin);
const testSite = await shareSite();

/** Loads other engines, as starting a newer release on the same database would. */
function upgrade(newest, ...earlier) {
  games.splice(0, Infinity, ...released, ...newest);
  earlierEngines.splice(0, Infinity, ...earlier);
  matchCache(testSite.site).clear();
}
const replaced = [...earlierEngines];
afterAll(() => upgrade([], ...replaced));

const ann = await testSite.person({ admin: true });
const ben = await testSite.person();
const { id: rulesetId } = await ann.api.ruleset.publish.mutate({ game: "coin", name: "Long", rules: { tosses: 20 } });
const start = (options) => seat([ann, ben], { game: "coin", rulesetId, ...options });
const exported = ({ id }) => ann.api.match.export.query({ id });
const sum = (scores) => scores.reduce((total, score) => total + score);
const rightCalls = ({ position, moves }) => moves.filter(({ side }, index) => side === position.coins[index]).length;

const finished = await start();
await playToEnd(finished);
const finishedRecord = await exported(finished);
const running = await start();
await move(running.first, running.id, { type: "call", side: "heads" });
const withBot = await openMatch(ann, { game: "coin", rulesetId, bots: ["novice"] });
const open = await openMatch(ann, { game: "coin", rulesetId });

upgrade([secondCoin], coinWithPoints);

test("a running match plays out on its own engine, and exports what the first release would have", async () => {
  expect((await ann.api.match.get.query({ id: running.id })).view).toEqual({ called: 1, points: 1, streak: 0 });
  const ended = await playToEnd(running);
  const record = await exported(running);
  expect([ended.rules, record.rules, record.engineVersion]).toEqual([{ tosses: 20 }, { tosses: 20 }, 1]);
  expect(sum(ended.scores)).toBe(rightCalls(record));
  const asReleased = startRecord(coin, record);
  for (const { by, at, ...made } of record.moves) asReleased.add({ by, at, move: made });
  expect(record).toEqual(asReleased.finish());
  expect(verifyRecord(JSON.stringify(record)).scores).toEqual(ended.scores);
});

test("a finished match keeps its record, which still verifies, and its replay", async () => {
  expect(await exported(finished)).toEqual(finishedRecord);
  expect(verifyRecord(JSON.stringify(finishedRecord))).toEqual(finishedRecord);
  const { scores } = await ann.api.history.review.query({ id: finished.id });
  expect(scores.at(-1).scores).toEqual(finishedRecord.scores);
});

test("a bot plays on, and a match that was open is dealt, on the first engine", async () => {
  await playWithBots(testSite, withBot.id, withBot.you === 0 ? [ann, null] : [null, ann]);
  const { you } = await ben.api.match.join.mutate({ inviteCode: open.inviteCode });
  await playToEnd({ id: open.id, players: you === 0 ? [ben, ann] : [ann, ben], first: ann });
  for (const match of [withBot, open]) {
    const record = verifyRecord(JSON.stringify(await exported(match)));
    expect([record.engineVersion, sum(record.scores)]).toEqual([1, rightCalls(record)]);
  }
});

test("new matches use the second engine: an old ruleset with the setting's default, a new one with its own", async () => {
  expect((await ann.api.ruleset.get.query({ id: rulesetId })).rules).toEqual({ tosses: 20, points: 1 });
  const rich = await ann.api.ruleset.publish.mutate({ game: "coin", name: "Rich", rules: { tosses: 20, points: 5 } });
  for (const [id, points] of [
    [rulesetId, 1],
    [rich.id, 5],
  ]) {
    const match = await start({ rulesetId: id });
    await playToEnd(match);
    const record = verifyRecord(JSON.stringify(await exported(match)));
    expect([record.engineVersion, sum(record.scores)]).toEqual([2, points * (20 - rightCalls(record))]);
  }
});

test("a record whose engine is not loaded is refused", () => {
  expect(verifyRecord(JSON.stringify(finishedRecord)).engineVersion).toBe(1);
  upgrade([secondCoin]);
  expect(() => verifyRecord(JSON.stringify(finishedRecord))).toThrow(/engine/i);
});
