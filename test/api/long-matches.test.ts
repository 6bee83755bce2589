import { expect, test } from "vitest";
import { verifyRecord } from "@/games/record";
import { BATCH_LIMITS } from "@/server/api/batch";
import { getReplayPart, outlineReplay } from "@/server/history/replay";
import { getReview } from "@/server/history/review";
import { chooseBotMove } from "@/server/matches/clock/move-bot";
import { getMatchSince } from "@/server/matches/play/read-match";
import { LOG_PAGE } from "@/server/matches/store/read-log";
import { MOST_MOVES } from "@/server/platform/limits";
import { LONG_WORK, runLongWork } from "@/server/platform/long-work";
import { answerTo } from "../support/calls";
import { dawdle, LARGEST_PLATYPUS, lengthen, loadMatch, pauseAndResume } from "../support/long-matches";
import { newTable } from "../support/matches";
import { shareSite } from "../support/site";

const testSite = await shareSite();
const { site, url, person, signedOut } = testSite;

const admin = await person({ admin: true });
const huge = await admin.api.ruleset.publish.mutate({ game: "platypus", name: "Huge", rules: LARGEST_PLATYPUS });

/** The site as a new instance would see it, with nothing cached. `reads` gets the size of each read of a log. */
function newInstance() {
  const reads = [];
  async function findMany({ args, query }) {
    const rows = await query(args);
    reads.push(rows.length);
    return rows;
  }
  return { reads, instance: { ...site, db: site.db.$extends({ query: { logEntry: { findMany } } }) } };
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const bytesOf = (value) => JSON.stringify(value).length;

async function sendBatch(procedure, input, headers) {
  const inputs = JSON.stringify({ ...Array(20).fill(input) });
  const address = `${url}/api/trpc/${Array(20).fill(procedure)}?batch=1&input=${encodeURIComponent(inputs)}`;
  return (await fetch(address, { headers })).json();
}

test("a bot reads as little for a late move as for an early one, and one made after a restart agrees with it", async () => {
  const { id } = await newTable(testSite, { rulesetId: huge.id });
  const { instance, reads } = newInstance();
  async function nextMove() {
    const match = await lengthen(site, id, 1, dawdle, 1);
    reads.length = 0;
    return { match, move: await chooseBotMove(instance, match, 1), read: sum(reads) };
  }
  await nextMove();
  const early = await nextMove();
  await lengthen(site, id, 1200, dawdle, 1);
  await nextMove();
  const late = await nextMove();
  expect([early.read, late.read]).toEqual([6, 6]);

  const restarted = newInstance();
  expect(await chooseBotMove(restarted.instance, late.match, 1)).toEqual(late.move);
  expect([sum(restarted.reads), Math.max(...restarted.reads)]).toEqual([late.match.version, LOG_PAGE]);
});

test("5,000 moves on the largest board replay in small parts, each for one read of the log", async () => {
  const { id, first } = await newTable(testSite, { rulesetId: huge.id });
  const { version } = await lengthen(site, id, 5000, dawdle);
  const { scores } = await first.api.match.resign.mutate({ id });
  const { shareCode } = await first.api.match.share.mutate({ id, isShared: true });
  expect(await answerTo(signedOut.history.replay.query({ id, shareCode }))).toMatch(/^BAD_REQUEST.*history\.frames/);

  const { instance, reads } = newInstance();
  const request = { caller: null, match: await loadMatch(site, id), eyes: null };
  const outline = await outlineReplay(instance, request);
  expect([outline.length, Math.max(...reads)]).toEqual([version + 2, LOG_PAGE]);
  for (const from of [0, 2500, outline.length - outline.partLength]) {
    reads.length = 0;
    const part = await getReplayPart(instance, request, from);
    expect([part.frames.length, reads.length]).toEqual([outline.partLength, 1]);
    expect(bytesOf([outline, part])).toBeLessThan(500_000);
    if (!part.next) expect(part.frames.at(-1).scores).toEqual(scores);
  }

  const review = await getReview(instance, "reader", request.match);
  reads.length = 0;
  expect([await getReview(instance, "reader", request.match), reads]).toEqual([review, []]);
  expect(bytesOf(review)).toBeLessThan(200_000);

  const answers = await sendBatch("history.frames", { id, shareCode, from: 4000 });
  expect(answers.at(-1).error.data.key).toBe("api:batchTooLarge");
  expect(bytesOf(answers)).toBeLessThan(BATCH_LIMITS.answerBytes + bytesOf(answers[0]) + 10_000);
});

test("the parts of a replay add up to the whole, and each leads in from the start of its turn", async () => {
  const { id, first } = await newTable(testSite, { rulesetId: huge.id });
  await lengthen(site, id, 110, dawdle);
  await first.api.match.resign.mutate({ id });
  const { history } = first.api;
  const { frames } = await history.replay.query({ id, eyes: 1 });
  const joined = [];
  for (let from = 0; from !== undefined; ) {
    const part = await history.frames.query({ id, eyes: 1, from });
    const turnStart = Math.max(0, from - 1 - ((from - 1) % 3));
    expect(part.leadIn.map(({ events }) => events)).toEqual(frames.slice(turnStart, from).map(({ events }) => events));
    joined.push(...part.frames);
    from = part.next?.from;
  }
  expect(joined).toEqual(frames);
  expect((await history.frames.query({ id, from: 9999 })).frames).toEqual([]);
});

test("a replay of few moves is still refused in one piece if it is too large", async () => {
  const { id, first } = await newTable(testSite, { rulesetId: huge.id });
  await lengthen(site, id, 600, dawdle);
  await first.api.match.resign.mutate({ id });
  expect(await answerTo(first.api.history.replay.query({ id }))).toMatch(/^BAD_REQUEST.*3 MB/);
});

test("a run paused and resumed to the move limit gives its whole log and record, but not twenty times in a batch", async () => {
  const { api, headers, id: userId } = await person();
  const { id } = await api.match.create.mutate({ game: "cascade", seats: 1 });
  await lengthen(site, id, MOST_MOVES, pauseAndResume);
  expect(await api.match.legalMoves.query({ id })).toEqual([]);
  expect(await api.match.get.query({ id })).toMatchObject({ status: "playing", isOutOfMoves: true });
  expect(await api.match.resign.mutate({ id })).toMatchObject({ isOutOfMoves: false });

  const { instance, reads } = newInstance();
  const { events } = await getMatchSince(instance, { id: userId }, id, 0);
  expect([events.length, Math.max(...reads)]).toEqual([MOST_MOVES + 1, LOG_PAGE]);

  const refused = await sendBatch("history.replay", { id }, headers);
  expect(new Set(refused.map(({ error }) => error.data.code))).toEqual(new Set(["BAD_REQUEST"]));
  const records = (await sendBatch("match.export", { id }, headers)).flatMap(({ result }) => result?.data ?? []);
  expect(verifyRecord(JSON.stringify(records[0])).moves).toHaveLength(MOST_MOVES + 1);
  expect(bytesOf(records)).toBeLessThan(2 * BATCH_LIMITS.answerBytes);
  const logs = (await sendBatch("match.log", { id }, headers)).filter(({ result }) => result);
  expect(bytesOf(logs)).toBeLessThan(2 * BATCH_LIMITS.answerBytes);
}, 60_000);

test("long work runs a few at a time, one for each client, and a client's flood is refused", async () => {
  const { instance } = newInstance();
  const started = [];
  let release = () => {};
  const held = new Promise((resolve) => (release = resolve));
  const ask = (client) => runLongWork(instance, client, () => started.push(client) && held);
  const flood = Array.from({ length: LONG_WORK.waitingByClient + 2 }, () => ask("flood"));
  const outcomes = Promise.allSettled([...flood, ask("ann"), ask("bob"), ask("cat")]);
  await expect.poll(() => started).toEqual(["flood", "ann", "bob"]);
  release();
  expect((await outcomes).flatMap(({ reason }) => reason?.code ?? [])).toEqual(Array(2).fill("TOO_MANY_REQUESTS"));
  expect(started[3]).toBe("cat");
});
