import fs from "node:fs";
import path from "node:path";
import { pino } from "pino";
import { afterAll, afterEach, expect, onTestFinished, test, vi } from "vitest";
import { makeScratchFolder, removeFolder } from "@/test/support/folders";
import { parseConfig } from "../config";
import { EMBEDDED_MAJOR } from "./cluster";
import { connect } from "./database";
import { openEmbedded } from "./embedded";
import { isOutage } from "./failures";

const { fsyncSync, writeSync } = fs;
const synced = new Set<number>();
vi.spyOn(fs, "fsyncSync").mockImplementation((descriptor) => {
  synced.add(fs.fstatSync(descriptor).ino);
  fsyncSync(descriptor);
});
const wasSynced = (...names: string[]): boolean => synced.has(fs.statSync(path.join(...names)).ino);

const folder = makeScratchFolder();
const logFolder = path.join(folder, "postgres", "pg_wal");
const logged: string[] = [];
const { pool, close } = await openEmbedded(folder, pino({}, { write: (line) => logged.push(line) }));
afterAll(() => close().finally(() => removeFolder(folder)));
afterEach(() => {
  fs.writeSync = writeSync;
});

const failureOf = (work: Promise<unknown>) => work.then(() => null).catch((error) => error);
const logFiles = () => fs.readdirSync(logFolder).filter((name) => /^[\dA-F]{24}$/.test(name));
const isLogFile = (descriptor: number) =>
  logFiles().some((name) => fs.statSync(path.join(logFolder, name)).ino === fs.fstatSync(descriptor).ino);

function fillDisk(isHit: (descriptor: number) => boolean): void {
  fs.writeSync = ((descriptor: number, ...rest: [Buffer]) => {
    if (isHit(descriptor)) throw Object.assign(new Error("No space left on device"), { code: "ENOSPC" });
    return writeSync(descriptor, ...rest);
  }) as typeof writeSync;
}

test("a first start syncs each file that it makes, and the folder that names them", async () => {
  const files = fs.readdirSync(path.join(folder, "postgres", "base", "1"));
  expect(files.length).toBeGreaterThan(100);
  expect(files.filter((name) => !wasSynced(folder, "postgres", "base", "1", name))).toEqual([]);
  expect(wasSynced(folder)).toBe(true);
  await pool.query("CREATE TABLE notes (n int PRIMARY KEY); CREATE TABLE pages (text text STORAGE PLAIN)");
});

test("a commit syncs the write-ahead log before it is answered, and a read syncs nothing", async () => {
  synced.clear();
  await pool.query("SELECT * FROM notes");
  expect(synced.size).toBe(0);
  await pool.query("INSERT INTO notes VALUES ($1)", [1]);
  expect(logFiles().some((name) => wasSynced(logFolder, name))).toBe(true);
});

test("concurrent queries each get their own answer, among failures", async () => {
  const numbers = Array.from({ length: 60 }, (_, n) => n % 20);
  const answers = numbers.map((n) =>
    pool.query({ name: "divide", text: "SELECT 1000 / $1::int AS answer", values: [n] }).then(
      ({ rows }) => rows[0].answer,
      (error: Error) => error.message,
    ),
  );
  expect(await Promise.all(answers)).toEqual(numbers.map((n) => (n ? Math.floor(1000 / n) : "division by zero")));
});

test("a dropped connection's transaction is rolled back", async () => {
  const client = await pool.connect();
  await client.query("BEGIN; INSERT INTO notes VALUES (2)");
  client.release(true);
  expect((await pool.query("SELECT n FROM notes WHERE n = 2")).rows).toEqual([]);
});

test("once a table cannot grow, every query fails as an outage until there is room", async () => {
  fillDisk((descriptor) => !isLogFile(descriptor));
  expect(await failureOf(pool.query("INSERT INTO pages VALUES ('a')"))).toMatchObject({ code: "53100" });
  expect(isOutage(await failureOf(pool.query("UPDATE notes SET n = n")))).toBe(true);
  expect(logged.join()).toContain('"sqlState":"53100"');
  fs.writeSync = writeSync;
  await expect.poll(() => failureOf(pool.query("INSERT INTO pages VALUES ('a')"))).toBeNull();
});

test("when its log cannot be written, Postgres restarts once there is room, syncs what it recovers, and has each commit", async () => {
  await pool.query("INSERT INTO notes VALUES (3)");
  logged.length = 0;
  fillDisk(() => true);
  expect(isOutage(await failureOf(pool.query("INSERT INTO notes VALUES (4)")))).toBe(true);
  expect(isOutage(await failureOf(pool.query("SELECT 1")))).toBe(true);
  expect(logged.join()).toMatch(/"sqlState":"53100".*has crashed/);
  synced.clear();
  fs.writeSync = writeSync;
  await expect.poll(() => failureOf(pool.query("INSERT INTO notes VALUES (5)")), { interval: 200 }).toBeNull();
  expect((await pool.query("SELECT n FROM notes ORDER BY n")).rows).toEqual([{ n: 1 }, { n: 3 }, { n: 5 }]);
  const { rows } = await pool.query("SELECT pg_relation_filepath('pages') AS file");
  expect(wasSynced(folder, "postgres", rows[0].file)).toBe(true);
});

test("the write-ahead log is cut back without a restart", async () => {
  const client = await pool.connect();
  for (let segment = 0; segment < 10; segment++) await client.query("UPDATE notes SET n = n; SELECT pg_switch_wal()");
  expect(logFiles().length).toBeGreaterThanOrEqual(10);
  client.release();
  await expect.poll(() => logFiles().length).toBeLessThanOrEqual(5);
});

test("a folder from another major version is refused with the way forward, and left as it was", async () => {
  expect(fs.readFileSync(path.join(folder, "postgres", "PG_VERSION"), "utf8").trim()).toBe(EMBEDDED_MAJOR);
  const other = makeScratchFolder();
  onTestFinished(() => removeFolder(other));
  fs.mkdirSync(path.join(other, "postgres"));
  fs.writeFileSync(path.join(other, "postgres", "PG_VERSION"), "16\n");
  await expect(connect(parseConfig({ DATA_DIR: other }))).rejects.toThrow(
    /^The database in .* was made by Postgres 16, .*afterimage backup.*afterimage restore/,
  );
  expect(fs.readdirSync(path.join(other, "postgres"))).toEqual(["PG_VERSION"]);
});
