import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const WRITE = "(create|update|upsert|delete)\\w*";
const WRITES = [
  new RegExp(`\\.(match|seat|logEntry)\\s*\\.${WRITE}\\(`),
  new RegExp(`\\b(match|seats|log|hosted):\\s*\\{\\s*${WRITE}:`),
  /\b(UPDATE|INTO|DELETE FROM|TRUNCATE)\s+"(Match|Seat|LogEntry)"/i,
];

const writesMatches = (source: string): boolean => WRITES.some((pattern) => pattern.test(source));

test.each([
  ["await tx.match.updateMany({ where })", true],
  ["db.seat\n  .create({ data })", true],
  ["tx.user.update({ data: { seats: { deleteMany: {} } } })", true],
  ['INSERT INTO "LogEntry" VALUES', true],
  ['SELECT id FROM "Match" FOR UPDATE', false],
  ["db.match.findMany({ where: { seats: { some: {} } } })", false],
])("%j is a write: %s", (source, isWrite) => {
  expect(writesMatches(source)).toBe(isWrite);
});

test("only the match store writes Match, Seat and LogEntry", () => {
  const files = ["server", "cli"]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => path.endsWith(".ts") && !/\.test\.ts$|\/generated\//.test(path));
  const writers = files.filter((path) => writesMatches(readFileSync(path, "utf8")));
  expect(writers).toContain("server/matches/store/save-match.ts");
  expect(writers.filter((path) => !path.startsWith("server/matches/store/"))).toEqual([]);
});
