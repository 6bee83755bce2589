import { randomUUID } from "node:crypto";
import { pino } from "pino";
import { expect, inject, onTestFinished, test } from "vitest";
import { openSite } from "@/server/open-site";
import { parseConfig } from "@/server/platform/config";
import { answerTo } from "@/test/support/calls";
import { move, newTable, passTurn } from "@/test/support/matches";
import { closedPort } from "@/test/support/ports";
import { createDatabase, runSql } from "@/test/support/postgres";
import { startRelay } from "@/test/support/relay";
import { startSite } from "@/test/support/site";

const serverUrl = inject("postgresUrl") ?? "";
const newName = () => `x${randomUUID().replaceAll("-", "")}`;

async function start(url: string, settings = {}) {
  const testSite = await startSite({ DATABASE_URL: url, ...settings });
  onTestFinished(testSite.stop);
  return testSite;
}

const open = (url: string) =>
  openSite(parseConfig({ DATABASE_URL: url, AUTH_SECRET: "long enough for a test" }), {
    log: pino({ level: "silent" }),
  });

/** Plays a turn, which takes both Prisma's queries and our own, and says which schemas then have tables. */
async function playOn(url: string) {
  const testSite = await start(url);
  const { id, first, second } = await newTable(testSite);
  await passTurn(first, id);
  expect(await second.api.match.get.query({ id })).toMatchObject({ version: 3, turn: 1 });
  const { rows } = await testSite.site.pool.query("SELECT DISTINCT schemaname FROM pg_stat_user_tables");
  return rows.map(({ schemaname }) => schemaname);
}

test("a role that may write only to a schema of its own name", async () => {
  const role = newName();
  const url = await createDatabase(serverUrl);
  await runSql(url, `CREATE ROLE ${role} LOGIN PASSWORD 'secret'; CREATE SCHEMA AUTHORIZATION ${role}`);
  expect(await playOn(Object.assign(new URL(url), { username: role, password: "secret" }).href)).toEqual([role]);
});

test("?schema= names the schema, which is made if need be", async () => {
  expect(await playOn(`${await createDatabase(serverUrl)}?schema=Our%20games`)).toEqual(["Our games"]);
});

test("a site that was made while ?schema= was ignored is still found", async () => {
  const url = await createDatabase(serverUrl);
  await (await open(url)).close();
  expect(await playOn(`${url}?schema=games`)).toEqual(["public"]);
});

test("a LATIN1 database is refused in one sentence", async () => {
  const name = newName();
  await runSql(serverUrl, `CREATE DATABASE ${name} ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0`);
  await expect(open(new URL(name, serverUrl).href)).rejects.toThrow(/^The database's encoding is LATIN1, .*UTF8.*\.$/);
});

test("while the server is frozen, health and pages answer 503; static files need no database", async () => {
  const relay = await startRelay(await createDatabase(serverUrl));
  const { url } = await start(relay.url);
  relay.freeze();
  const paths = ["/api/health", "/tables", "/api/live", "/icon.svg"];
  const answers = await Promise.all(paths.map((path) => fetch(url + path))).finally(relay.close);
  expect(answers.map(({ status }) => status)).toEqual([503, 503, 200, 200]);
  expect(answers[1].headers.get("retry-after")).toBe("3");
});

test("a server that has become read-only is an outage, and writes go on once a new connection can write", async () => {
  const url = await createDatabase(serverUrl);
  const name = new URL(url).pathname.slice(1);
  const testSite = await start(url);
  const { id, first } = await newTable(testSite);
  const reveal = () => answerTo(move(first, id, { type: "reveal", cell: 0 }));
  const health = async () => (await fetch(`${testSite.url}/api/health`)).status;
  await runSql(serverUrl, `ALTER DATABASE ${name} SET default_transaction_read_only = on`);
  await runSql(serverUrl, `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '${name}'`);
  await expect.poll(async () => (await fetch(`${testSite.url}/tables`)).status).toBe(200);
  expect([await reveal(), await health()]).toEqual([expect.stringMatching(/^SERVICE_UNAVAILABLE/), 503]);
  await runSql(serverUrl, `ALTER DATABASE ${name} RESET default_transaction_read_only`);
  await expect.poll(reveal).toBe("OK");
  await expect.poll(health).toBe(200);
});

test("metrics show how long a match that the scheduler cannot get at has waited", async () => {
  const port = await closedPort();
  const testSite = await start(await createDatabase(serverUrl), { METRICS_PORT: String(port) });
  const metrics = async () => (await fetch(`http://127.0.0.1:${port}`)).text();
  const { id } = await newTable(testSite);
  expect(await metrics()).toMatch(/^afterimage_oldest_due_match_seconds 0$/m);
  const { db, pool, now } = testSite.site;
  const { dueAt } = await db.match.findUniqueOrThrow({ where: { id } });
  const holder = await pool.connect();
  await holder.query('BEGIN; SELECT FROM "Match" FOR UPDATE');
  await testSite.skip(dueAt.getTime() - now().getTime() + 90_000);
  const text = await metrics().finally(() => holder.release(true));
  expect(text).toMatch(/^afterimage_oldest_due_match_seconds 90$/m);
});
