import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import path from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { dumpDatabase } from "@/server/backup/dump";
import { restoreBackup } from "@/server/backup/restore-backup";
import { writeBackup } from "@/server/backup/write-backup";
import { openSite } from "@/server/open-site";
import { parseConfig } from "@/server/platform/config";
import { connect } from "@/server/platform/db/database";
import { applyMigrations, readMigrations } from "@/server/platform/db/migrate";
import { apiClient } from "../support/client";
import { accountFrom, launch, readyDataDir, run, startServing, testFolder, userAdd } from "../support/command";
import { dumpTables } from "../support/database";
import { allowingForDowntime } from "../support/downtime";
import { findPostgres } from "../support/find-postgres.js";
import { passTurn, playToEnd, QUICK, seat } from "../support/matches";
import { createDatabase, startPostgres } from "../support/postgres";

const postgres = findPostgres() ? await startPostgres() : null;
afterAll(() => postgres?.stop());

const emptyDatabase = {
  embedded: async () => ({ DATA_DIR: readyDataDir() }),
  postgres: async () => ({ DATA_DIR: testFolder(), DATABASE_URL: await createDatabase(postgres.url) }),
};

const newFile = () => path.join(testFolder(), "site.backup");
const done = { code: 0, stdout: expect.any(String), stderr: "" };
const refused = (sentence) => ({ code: 1, stdout: "", stderr: expect.stringMatching(sentence) });
const migration = (name, sql) => ({ name: `9999_${name}`, sql, checksum: name });

async function inDatabase(settings, work) {
  const connection = await connect(parseConfig(settings));
  return work(connection).finally(connection.close);
}

const rowsOf = (settings, sql) => inDatabase(settings, async ({ pool }) => (await pool.query(sql)).rows);
const contentsOf = (settings) => inDatabase(settings, dumpTables);
const start = async (settings) => (await openSite(parseConfig(settings))).close();

async function startWithPlayers(settings) {
  const site = await startServing({ ...settings, RATE_LIMITS: "off" });
  const add = async (name) => {
    const { token } = accountFrom(await run(userAdd(name), settings));
    return { token, api: apiClient(site.url, token) };
  };
  return { site, players: [await add("Ann"), await add("Bob")] };
}

/** Changes a backup's text, and gives it the checksum to match. */
function rewrite(text, from, to) {
  const body = text.slice(0, text.lastIndexOf('{"sha256"')).replace(from, to);
  return `${body}${JSON.stringify({ sha256: createHash("sha256").update(body).digest("hex") })}\n`;
}

test.skipIf(!postgres)("a running match moves to a Postgres server and plays on with the same tokens", async () => {
  const [from, to, file] = [await emptyDatabase.embedded(), await emptyDatabase.postgres(), newFile()];
  const { id, players, first } = await seat((await startWithPlayers(from)).players, { rulesetId: QUICK });
  await passTurn(first, id);
  const look = ({ api }) => Promise.all([api.match.get.query({ id }), api.match.log.query({ id })]);
  const before = await Promise.all(players.map(look));

  expect(await run(["backup", file], from)).toEqual(done);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(readdirSync(path.dirname(file))).toEqual(["site.backup"]);
  expect(await run(["restore", file], to)).toEqual({ ...done, stdout: expect.stringContaining("AUTH_SECRET") });

  const { url } = await startServing({ ...to, RATE_LIMITS: "off" });
  const moved = players.map(({ token }) => ({ api: apiClient(url, token) }));
  expect(await Promise.all(moved.map(look))).toEqual(before.map(([match, log]) => [allowingForDowntime(match), log]));
  expect(await playToEnd({ id, players: moved, first: moved[0] })).toMatchObject({ status: "finished" });
});

describe.each(postgres ? ["embedded", "postgres"] : ["embedded"])("on the %s database", (kind) => {
  test("a backup that is taken during play holds each match with exactly its moves", async () => {
    const [from, to, file] = [await emptyDatabase[kind](), await emptyDatabase.embedded(), newFile()];
    const { players } = await startWithPlayers(from);
    let [isPlaying, acknowledged] = [true, 0];
    const keepPlaying = async () => {
      while (isPlaying) await playToEnd(await seat(players, { rulesetId: QUICK }), () => void acknowledged++);
    };
    const playing = Promise.all([keepPlaying(), keepPlaying()]);
    await expect.poll(() => acknowledged).toBeGreaterThan(10);
    const atLeast = acknowledged;
    expect(await run(["backup", file], from)).toEqual(done);
    isPlaying = false;
    await playing;

    expect(await run(["restore", file], to)).toEqual(done);
    const matches = await rowsOf(
      to,
      `SELECT version, (SELECT count(version)::int FROM "LogEntry" WHERE "matchId" = m.id) AS logged FROM "Match" m`,
    );
    expect(matches.filter(({ version, logged }) => version !== logged)).toEqual([]);
    expect(matches.reduce((sum, { version }) => sum + version, 0)).toBeGreaterThanOrEqual(atLeast);
  });

  test("writes go on while a backup is being read, and it holds none of them", async () => {
    const settings = await emptyDatabase[kind]();
    await start(settings);
    await inDatabase(settings, async (connection) => {
      let text = "";
      for await (const piece of dumpDatabase(connection)) {
        text += piece;
        await connection.pool.query(`UPDATE "Ruleset" SET description = 'Written meanwhile'`);
      }
      expect(text).toContain("platypus-classic-1");
      expect(text).not.toContain("Written meanwhile");
      expect((await connection.pool.query("SELECT FROM pg_cursors WHERE is_holdable")).rows).toEqual([]);
    });
  });

  test("an old backup opens in a later release, whatever its tables are like", async () => {
    const [from, to, file] = [await emptyDatabase[kind](), await emptyDatabase[kind](), newFile()];
    const old = migration(
      "1",
      `CREATE TYPE "Mood" AS ENUM ('calm'); ALTER TYPE "Mood" ADD VALUE 'wild';
       CREATE TABLE "Hen" (id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY, twice int GENERATED ALWAYS AS (id * 2) STORED,
         egg int, mood "Mood", notes text[], photo bytea, weight float8, big bigint, facts jsonb, at timestamptz);
       CREATE TABLE "Egg" (id serial PRIMARY KEY, hen int REFERENCES "Hen");
       ALTER TABLE "Hen" ADD FOREIGN KEY (egg) REFERENCES "Egg";
       INSERT INTO "Egg" DEFAULT VALUES;
       CREATE FUNCTION lay() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN INSERT INTO "Egg" (hen) VALUES (NEW.id); RETURN NEW; END';
       CREATE TRIGGER lay AFTER INSERT ON "Hen" FOR EACH ROW EXECUTE FUNCTION lay()`,
    );
    const later = migration("2", `ALTER TABLE "Hen" RENAME mood TO temper`);
    const migrateWith = async (settings, extra) => {
      await start(settings);
      await inDatabase(settings, ({ pool }) => applyMigrations(pool, extra));
    };
    await migrateWith(from, [old]);
    await migrateWith(to, [old, later]);
    const hens = await rowsOf(
      from,
      `INSERT INTO "Hen" (egg, mood, notes, photo, weight, big, facts, at)
       SELECT 1, 'wild', ARRAY[E'a\\r\\n"b\\\\\u2028🥚', NULL, ''], '\\x00ff', 0.1::float8 + 0.2, 9007199254740993, 'null', now()
       FROM generate_series(1, 1201) RETURNING "Hen"::text AS hen`,
    );
    await writeBackup(parseConfig(from), file);
    writeFileSync(file, readFileSync(file, "utf8").replaceAll("\n", "\r\n"));

    const broken = migration("3", "SELECT 1 / 0");
    await expect(restoreBackup(parseConfig(to), file, [...readMigrations(), old, later, broken])).rejects.toThrow(
      /^Cannot restore .*: division by zero\.$/,
    );
    await restoreBackup(parseConfig(to), file, [...readMigrations(), old, later]);
    await inDatabase(to, async ({ pool }) => {
      expect((await pool.query(`SELECT "Hen"::text AS hen FROM "Hen" ORDER BY id`)).rows).toEqual(hens);
      await pool.query(`INSERT INTO "Hen" (temper) VALUES ('calm')`);
      expect((await pool.query(`SELECT * FROM "Egg" WHERE id > 1202`)).rows).toEqual([{ id: 1203, hen: 1202 }]);
      await expect(pool.query(`INSERT INTO "Egg" (hen) VALUES (0)`)).rejects.toThrow("foreign key");
    });
  });

  test("restore takes a site that has only been started, and changes nothing in one that is not empty", async () => {
    const [from, to, file] = [await emptyDatabase[kind](), await emptyDatabase[kind](), newFile()];
    accountFrom(await run(userAdd("Ann"), from));
    expect(await run(["backup", file], from)).toEqual(done);
    const site = await startServing(to);
    site.child.kill("SIGTERM");
    await site.ended;

    await rowsOf(to, "CREATE TABLE recipes (name text)");
    expect(await run(["restore", file], to)).toEqual(refused(/^The database is not empty .*table recipes.*\n$/));
    await rowsOf(to, "DROP TABLE recipes");
    expect(await run(["restore", file], to)).toEqual(done);
    expect(await rowsOf(to, `SELECT * FROM "User"`)).toEqual(await rowsOf(from, `SELECT * FROM "User"`));

    const before = await contentsOf(to);
    expect(await run(["restore", file], to)).toEqual(refused(/^The database is not empty .*accounts.*\n$/));
    expect(await contentsOf(to)).toBe(before);
  });
});

test("a file that is not a whole backup of a known release is refused, and nothing changes", async () => {
  const [from, file] = [await emptyDatabase.embedded(), newFile()];
  const { id } = accountFrom(await run(userAdd("Ann"), from));
  await writeBackup(parseConfig(from), file);
  const text = readFileSync(file, "utf8");
  const untouched = path.join(testFolder(), "data");
  for (const [contents, sentence] of [
    ["", /is not an Afterimage backup/],
    ["-- PostgreSQL database dump\n", /is not an Afterimage backup/],
    [text.slice(0, 60), /damaged or cut short/],
    [text.slice(0, text.length / 2), /damaged or cut short/],
    [text.slice(0, text.lastIndexOf('{"sha256"')), /damaged or cut short/],
    [text.replace('"Ann"', '"Anne"'), /damaged or cut short/],
    [text + text, /damaged or cut short/],
    [rewrite(text, '\n{"table"', '\n["a row of no table"]\n{"table"'), /damaged or cut short/],
    [rewrite(text, '"Ann",', '"Ann","one value too many",'), /damaged or cut short/],
    [rewrite(text, /\n.*/s, "\n"), /damaged or cut short/],
    [rewrite(text, '"version":1', '"version":2'), /newer Afterimage/],
    [rewrite(text, '"migrations":[', '"migrations":[{"name":"9999_future","checksum":""},'), /newer Afterimage/],
    [rewrite(text, '"checksum":"', '"checksum":"0'), /another version of the migration/],
  ]) {
    writeFileSync(file, contents);
    await expect(restoreBackup(parseConfig({ DATA_DIR: untouched }), file)).rejects.toThrow(sentence);
  }
  writeFileSync(file, text.slice(0, text.length / 2));
  truncateSync(file, 700_000_000);
  const withLittleMemory = { DATA_DIR: untouched, NODE_OPTIONS: "--max-old-space-size=256" };
  expect(await run(["restore", file], withLittleMemory)).toEqual(refused(/^The backup .* cut short.*\n$/));
  expect(await run(["restore", `${file}.missing`], { DATA_DIR: untouched })).toEqual(refused(/^Cannot read .*\n$/));
  expect(existsSync(untouched)).toBe(false);

  const to = await emptyDatabase.embedded();
  const before = await contentsOf(to);
  writeFileSync(file, rewrite(text, id, "nobody"));
  expect(await run(["restore", file], to)).toEqual(refused(/^Cannot restore .*foreign key.*\n$/));
  expect(await contentsOf(to)).toBe(before);
});

test("a backup that fails leaves the earlier one, and nothing else", async () => {
  const [settings, file] = [await emptyDatabase.embedded(), newFile()];
  writeFileSync(file, "yesterday's");
  expect(await run(["backup", file], { DATA_DIR: testFolder() })).toEqual(refused(/^There is no database in .*\n$/));
  expect(await run(["backup", path.join(`${file}s`, "a")], settings)).toEqual(refused(/^Cannot write .*\n$/));
  await rowsOf(settings, "DROP TABLE _prisma_migrations");
  expect(await run(["backup", file], settings)).toEqual(refused(/^The database holds no Afterimage site/));
  expect(readdirSync(path.dirname(file))).toEqual(["site.backup"]);
  expect(readFileSync(file, "utf8")).toBe("yesterday's");
});

test("what a killed backup leaves goes with the next, unlike one that is being written", async () => {
  const settings = await emptyDatabase.embedded();
  const folder = testFolder();
  // While the folder is held, the command waits with its draft open.
  await inDatabase(settings, async () => {
    const killed = launch(["backup", path.join(folder, "monday.backup")], settings);
    await expect.poll(() => readdirSync(folder)).toHaveLength(1);
    killed.child.kill("SIGKILL");
    await killed.ended;
  });
  const kept = ["film.mp4.partial", `other.backup.${process.pid}-23456789abcdefgh.partial`];
  for (const name of [...kept, "sunday.backup.23456789abcdefgh.partial"]) writeFileSync(path.join(folder, name), "");
  expect(await run(["backup", path.join(folder, "tuesday.backup")], settings)).toEqual(done);
  expect(readdirSync(folder).sort()).toEqual([...kept, "tuesday.backup"]);
});
