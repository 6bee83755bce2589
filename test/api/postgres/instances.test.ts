import { expect, inject, test, vi } from "vitest";
import { addUser } from "@/server/accounts/add-user";
import { signUp } from "../../support/accounts";
import { tally, times } from "../../support/calls";
import { apiClient } from "../../support/client";
import { move, newTable } from "../../support/matches";
import { createDatabase, runSql } from "../../support/postgres";
import { newIdentity, type Person, shareSite } from "../../support/site";
import { watch } from "../../support/stream";

const serverUrl = inject("postgresUrl") ?? "";
const settings = { DATABASE_URL: await createDatabase(serverUrl), AUTH_SECRET: "the same on all instances" };
const database = new URL(settings.DATABASE_URL).pathname.slice(1);
// Sweeps run only when a test says so, or they would hide a relay that carries nothing.
vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
const sweep = () => vi.advanceTimersByTime(10_000);
const [one, other] = await Promise.all([shareSite(settings), shareSite(settings)]);

const onOther = ({ headers }: Person) => apiClient(other.url, undefined, headers);

test("instances that start together migrate once, and share sign-ins", async () => {
  expect(await one.site.db.ruleset.count()).toBe(7);
  const ann = await signUp(one);
  expect(await onOther(ann).account.me.query()).toMatchObject({ id: ann.id });
  await onOther(ann).account.signOutEverywhere.mutate();
  expect(await ann.api.account.me.query()).toBeNull();
});

test("a move on one instance reaches a stream on the other, without waiting for a sweep", async () => {
  const { id, first, second } = await newTable(one);
  const stream = await watch(other.url, second.headers, { id });
  await stream.next();
  const { events } = await move(first, id, { type: "reveal", cell: 0 });
  expect(await stream.next()).toMatchObject({ revision: 3, events });
  stream.close();
});

test("a sweep finds a change that nobody announced", async () => {
  const { id, second } = await newTable(one);
  const stream = await watch(other.url, second.headers, { id });
  await stream.next();
  await one.site.db.match.update({ where: { id }, data: { revision: 3 } });
  sweep();
  expect(await stream.next()).toMatchObject({ revision: 3 });
  stream.close();
});

test("a match that goes back under an open stream, as when the database is restored, reaches it", async () => {
  const { id, first, second } = await newTable(one);
  const { state, version, revision } = await one.site.db.match.findUniqueOrThrow({ where: { id } });
  const stream = await watch(other.url, second.headers, { id });
  await stream.next();
  await move(first, id, { type: "reveal", cell: 0 });
  await stream.next();
  await one.site.db.logEntry.deleteMany({ where: { matchId: id } });
  await one.site.db.match.update({ where: { id }, data: { state, version, revision } });
  sweep();
  expect(await stream.next()).toMatchObject({ revision, version, isRestored: true });
  await move(first, id, { type: "reveal", cell: 1 });
  expect(await stream.next()).toMatchObject({ revision: 3, events: [{ cell: 1 }] });
  stream.close();
});

test("moves that race through both instances apply once", async () => {
  const { id, first } = await newTable(one);
  const calls = times(20, (cell) =>
    (cell % 2 ? first.api : onOther(first)).match.move.mutate({ id, version: 0, move: { type: "reveal", cell } }),
  );
  expect(await tally(calls)).toEqual({ OK: 1, CONFLICT: 19 });
});

test("each queued email is sent by one instance", async () => {
  const { email } = newIdentity();
  await Promise.all(
    times(12, (index) => (index % 2 ? one : other).signedOut.account.requestLink.mutate({ purpose: "signIn", email })),
  );
  const where = { payload: { path: ["email"], equals: email } };
  await vi.waitUntil(async () => (await one.site.db.job.count({ where })) === 0, 30_000);
  expect([...one.mail.messages, ...other.mail.messages].filter(({ to }) => to === email)).toHaveLength(12);
});

test("an address added twice at once gets one account, and the refusal is about the address", async () => {
  const { email } = newIdentity();
  const adds = times(6, (index) => addUser((index % 2 ? one : other).site, { ...newIdentity(), email }));
  const refusals = (await Promise.allSettled(adds)).flatMap((add) =>
    add.status === "rejected" ? String(add.reason) : [],
  );
  expect(refusals).toEqual(times(5, () => expect.stringContaining("address")));
});

test("health follows the database, and a stream catches up after an outage", async () => {
  const { id, first, second } = await newTable(one);
  const stream = await watch(other.url, second.headers, { id });
  await stream.next();
  const health = async (): Promise<number> => (await fetch(`${one.url}/api/health`)).status;

  await runSql(serverUrl, `ALTER DATABASE ${database} ALLOW_CONNECTIONS false`);
  await runSql(serverUrl, `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '${database}'`);
  await expect.poll(health).toBe(503);
  await runSql(serverUrl, `ALTER DATABASE ${database} ALLOW_CONNECTIONS true`);
  await expect.poll(health).toBe(200);
  await move(first, id, { type: "reveal", cell: 0 });
  expect(await stream.next()).toMatchObject({ revision: 3 });
  stream.close();
});
