import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { afterAll, beforeEach, expect, test } from "vitest";
import { makeScratchFolder, removeFolder } from "@/test/support/folders";
import { openEmbedded } from "./embedded";
import { migrate, migrationsFolder } from "./migrate";

const folder = makeScratchFolder();
const { pool, close } = await openEmbedded(folder);
afterAll(() => close().finally(() => removeFolder(folder)));
beforeEach(() => pool.query("DROP SCHEMA public CASCADE; CREATE SCHEMA public"));

test("each migration is applied once, and recorded as Prisma would", async () => {
  await migrate(pool);
  await migrate(pool);
  const expected = readdirSync(migrationsFolder)
    .filter((name) => /^\d/.test(name))
    .sort()
    .map((name) => {
      const sql = readFileSync(path.join(migrationsFolder, name, "migration.sql"), "utf8").replaceAll("\r\n", "\n");
      return { name, checksum: createHash("sha256").update(sql).digest("hex") };
    });
  const { rows } = await pool.query("SELECT migration_name AS name, checksum FROM _prisma_migrations ORDER BY 1");
  expect(rows).toEqual(expected);
});

test.each([
  ["checksum = 'other'", /^The migration \w+ differs from the one that this database was given/],
  ["migration_name = '99990101000000_future'", /^The database comes from a newer Afterimage \(99990101000000_future\)/],
])("a history with %s stops the start", async (change, message) => {
  await migrate(pool);
  await pool.query(`UPDATE _prisma_migrations SET ${change}`);
  await expect(migrate(pool)).rejects.toThrow(message);
});

test("a migration that fails leaves nothing behind", async () => {
  await pool.query('CREATE TABLE "Job" ()');
  await expect(migrate(pool)).rejects.toThrow('Cannot migrate the database: relation "Job" already exists.');
  const { rows } = await pool.query("SELECT tablename FROM pg_tables WHERE schemaname = 'public'");
  expect(rows).toEqual([{ tablename: "Job" }]);
});
