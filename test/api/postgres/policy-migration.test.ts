import pg from "pg";
import { expect, inject, onTestFinished, test } from "vitest";
import { makePolicy } from "@/server/matches/store/policy";
import { readMigrations } from "@/server/platform/db/migrate";
import { createDatabase } from "../../support/postgres";

const USUAL = { seatCount: 2, turnSeconds: 3600, recall: "once", isPublic: false, ruleset: "Classic", dailyOn: null };
const MATCHES = [
  { origin: "casual" },
  { origin: "casual", turnSeconds: 3599, isPublic: true },
  { origin: "casual", recall: "open", seatCount: 3 },
  { origin: "casual", seatCount: 1 },
  { origin: "casual", seatCount: 1, ruleset: "Classic (relaxed)" },
  { origin: "playtest", ruleset: "Classic (draft)" },
  { origin: "daily", seatCount: 1, dailyOn: "2026-12-31", closesAt: new Date("2027-01-01") },
].map((match) => ({ ...USUAL, ...match }));

test("matches from before policies get the policy of a new one, and one that a player left unplayed is unrated", async () => {
  const client = new pg.Client(await createDatabase(inject("postgresUrl") ?? ""));
  await client.connect();
  onTestFinished(() => client.end());
  const migrations = readMigrations();
  const place = migrations.findIndex(({ name }) => name.endsWith("_match_policy"));
  for (const { sql } of migrations.slice(0, place)) await client.query(sql);
  await client.query(`
    INSERT INTO "Ruleset" (id, game, name, version, description, rules, status, "createdAt")
    SELECT name, 'platypus', name, 1, '', '{}', status::"RulesetStatus", now() FROM (
      VALUES ('Classic', 'published'), ('Classic (relaxed)', 'unlisted'), ('Classic (draft)', 'unlisted')
    ) given (name, status)`);
  for (const [id, { ruleset, recall, seatCount, turnSeconds, isPublic, dailyOn }] of MATCHES.entries()) {
    await client.query(
      `INSERT INTO "Match" (id, "inviteCode", "rulesetId", recall, "seatCount", "turnSeconds", "isPublic", "dailyOn",
         game, "engineVersion", seed, commitment, status, "createdAt", "updatedAt", "aliveAt")
       VALUES ($1, $1, $2, $3, $4, $5, $6, $7, 'platypus', 1, '', '', 'playing', now(), now(), now())`,
      [id, ruleset, recall, seatCount, turnSeconds, isPublic, dailyOn],
    );
  }
  await client.query(`
    UPDATE "Match" SET "isRated" = true, departures = '[{"seat": 0, "cause": "resign"}]' WHERE id IN ('0', '1');
    INSERT INTO "LogEntry" ("matchId", revision, version, seat, move, at, events) VALUES
      ('0', 3, 0, 0, '{"type": "reveal"}', 10, '[]'), ('0', 4, NULL, 0, '{"type": "resign"}', 20, '[]'),
      ('1', 3, NULL, 0, '{"type": "resign"}', 30, '[]'), ('1', 4, 0, 0, '{"type": "reveal"}', 40, '[]')`);

  await client.query(migrations[place].sql);
  const { rows } = await client.query(`SELECT origin, policy, "isRated", "lastEntryAt" FROM "Match" ORDER BY id`);
  expect(rows.map(({ origin }) => origin)).toEqual(MATCHES.map(({ origin }) => origin));
  // It holds the fields that there were then. Later ones have defaults.
  expect(MATCHES.map((match) => makePolicy({ ...match, isRulesetListed: match.ruleset === "Classic" }))).toMatchObject(
    rows.map(({ policy }) => policy),
  );
  expect(rows.slice(0, 2)).toMatchObject([
    { isRated: true, lastEntryAt: 20 },
    { isRated: false, lastEntryAt: 40 },
  ]);
});
