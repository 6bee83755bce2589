import { fsyncSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { makeScratchFolder, removeFolder } from "@/test/support/folders";
import { openEmbedded } from "./embedded";

const synced = vi.hoisted((): number[] => []);
vi.mock("node:fs", async (original) => {
  const fs = await original<typeof import("node:fs")>();
  const record = (descriptor: number): void => {
    synced.push(fs.fstatSync(descriptor).ino);
    fs.fsyncSync(descriptor);
  };
  return { ...fs, fsyncSync: vi.fn(record) };
});

const folder = makeScratchFolder();
const { pool, close } = await openEmbedded(folder);
await pool.query("CREATE TABLE notes (n int PRIMARY KEY)");
afterAll(() => close().finally(() => removeFolder(folder)));

test("a commit syncs the write-ahead log before it is answered, and a read syncs nothing", async () => {
  vi.mocked(fsyncSync).mockClear();
  await pool.query("SELECT * FROM notes");
  expect(fsyncSync).not.toHaveBeenCalled();
  await pool.query("INSERT INTO notes VALUES ($1)", [1]);
  expect(fsyncSync).toHaveBeenCalled();
  const log = path.join(folder, "postgres", "pg_wal");
  expect(readdirSync(log).map((name) => statSync(path.join(log, name)).ino)).toContain(synced.at(-1));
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
