import { expect, test } from "vitest";
import { verifyRecord } from "@/games/record";
import { beat } from "@/server/matches/store/downtime";
import { DAY, HOUR, MINUTE, SECOND } from "@/server/platform/time";
import { times } from "../support/calls";
import { startRun } from "../support/cascade";
import { move, newTable, openMatch, passTurn } from "../support/matches";
import { shareSite } from "../support/site";
import { watch } from "../support/stream";

const testSite = await shareSite();
const { site, url, person, advance, beDownFor } = testSite;

const get = ({ id, first }) => first.api.match.get.query({ id });
const timeLeft = async (table) => Date.parse((await get(table)).deadlineAt) - site.now().getTime();
/** The site's clock jumps, and the heartbeat finds out by itself. */
const jump = (milliseconds: number) => void site.now().setTime(site.now().getTime() + milliseconds);

test("a clock that is a day ahead for a while, and is then corrected, leaves each turn its own time", async () => {
  const options = { turnSeconds: 3600 };
  const [quiet, played] = [await newTable(testSite, options), await newTable(testSite, options)];
  await advance(10 * MINUTE);
  jump(DAY);
  await passTurn(played.first, played.id);
  const dealt = await newTable(testSite, options);
  await advance(6 * SECOND);
  jump(-DAY);
  await move(played.second, played.id, { type: "reveal", cell: 0 });
  expect(await timeLeft(played)).toBe(HOUR - 6 * SECOND);
  expect(await timeLeft(quiet)).toBe(50 * MINUTE - 6 * SECOND);

  // Nobody looks at the match that was dealt meanwhile, and its reminder still comes in time.
  const dueAt = async () => (await site.db.match.findUnique({ where: { id: dealt.id } })).dueAt.getTime();
  await expect.poll(dueAt).toBe(site.now().getTime() + 0.8 * HOUR - 6 * SECOND);
  await advance(HOUR - 6 * SECOND);
  const { moves } = verifyRecord(JSON.stringify(await played.first.api.match.export.query({ id: played.id })));
  expect(moves.at(-1)).toEqual({ type: "timeout", by: 1, at: 70 * MINUTE });
});

test("a bot does not wait for a wrong clock's day to come", async () => {
  const host = await person();
  jump(DAY);
  const { id, you } = await openMatch(host, { bots: ["novice"] });
  if (you === 0) await passTurn(host, id);
  jump(-DAY);
  await beat(site);
  const { version } = await host.api.match.get.query({ id });
  await advance(1500);
  expect((await host.api.match.get.query({ id })).version).toBe(version + 1);
});

test("an outage stops a game's own timer too, even if a request is the first to notice it", async () => {
  const { id, api } = await startRun(testSite, "AB CD");
  await advance(SECOND);
  const { view } = await api.match.get.query({ id });
  jump(HOUR);
  expect(await api.match.get.query({ id })).toMatchObject({ clock: SECOND, view });
  await api.match.resign.mutate({ id });
});

test("the time that is given back reaches every running match, and its open streams", async () => {
  const table = await newTable(testSite, { turnSeconds: 60 });
  const row = await site.db.match.findUniqueOrThrow({ where: { id: table.id }, include: { seats: true } });
  const ids = times(45, (index) => `copy${index}`);
  await site.db.match.createMany({ data: ids.map((id) => ({ ...row, seats: undefined, id, inviteCode: id })) });
  await site.db.seat.createMany({ data: ids.flatMap((matchId) => row.seats.map((seat) => ({ ...seat, matchId }))) });
  const stream = await watch(url, table.second.headers, { id: table.id });
  await stream.next();
  await beDownFor(10 * SECOND);
  const deadlineAt = new Date(site.now().getTime() + 60 * SECOND);
  expect(await stream.next()).toMatchObject({ revision: row.revision + 1, deadlineAt: deadlineAt.toISOString() });
  stream.close();
  await expect.poll(() => site.db.match.count({ where: { id: { in: ids }, deadlineAt } })).toBe(ids.length);
  await site.db.match.deleteMany({ where: { id: { in: ids } } });
});

test("a lobby's 30 days leave out an outage", async () => {
  const host = await person();
  const { id } = await openMatch(host);
  const status = async () => (await host.api.match.get.query({ id })).status;
  const dueAt = async () => (await site.db.match.findUniqueOrThrow({ where: { id } })).dueAt?.getTime();
  await advance(29 * DAY);
  jump(5 * DAY);
  await expect.poll(dueAt).toBe(site.now().getTime() + DAY);
  expect(await status()).toBe("open");
  await advance(DAY);
  expect(await status()).toBe("cancelled");
});
