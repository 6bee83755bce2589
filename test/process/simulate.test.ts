import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findGame } from "@/games";
import { finish, simulate, translateReport } from "@/games/lab";
import { writeRulesetFile } from "@/games/rulesets/ruleset-file";
import { english } from "@/messages/languages";
import { run, testFolder } from "../support/command";

const words = (text: string): string[] => ["simulate", ...text.split(" ")];
const PLATYPUS = "--game platypus --seats 2 --games 10 --seed 7";

function fileOf(contents: string | Buffer): string {
  const path = join(testFolder(), "rules.json");
  writeFileSync(path, contents);
  return path;
}

function reportOf(id: string, seats: number, changes: object): unknown {
  const game = findGame(id);
  const rules = game.rulesSchema.parse(changes);
  return translateReport(english, finish(simulate(game, { rules, seats, games: 10, seed: "7" })));
}

test.each([
  ["platypus", 3],
  ["cascade", 1],
])("--json prints the lab's report for %s, with no database", async (id, seats) => {
  const folder = testFolder();
  const { code, stdout, stderr } = await run(words(`--game ${id} --seats ${seats} --games 10 --seed 7 --json`), {
    DATA_DIR: folder,
  });
  expect([code, stderr, readdirSync(folder)]).toEqual([0, "", []]);
  const report = JSON.parse(stdout);
  expect(report).toEqual(reportOf(id, seats, {}));
  expect(report.winsBySeat.reduce((sum, share) => sum + share)).toBeCloseTo(1);
});

test("--rules takes bare settings, or an exported ruleset saved as UTF-16", async () => {
  const rules = { rows: 3 };
  const exported = writeRulesetFile({ game: "platypus", name: "Low", description: "", rules });
  for (const contents of [JSON.stringify(rules), Buffer.from(`\uFEFF${exported}`, "utf16le")]) {
    const { stdout } = await run([...words(`${PLATYPUS} --json --rules`), fileOf(contents)]);
    expect(JSON.parse(stdout)).toEqual(reportOf("platypus", 2, rules));
  }
});

test("without --json it prints tables, and --help explains it", async () => {
  const { stdout } = await run(words(`${PLATYPUS} --strength casual --compare 2`));
  expect(stdout).toMatch(/2 casual bots.*Wins by seat.*Seat 2 +\d.*How much memory matters/s);
  expect(await run(words("--help"))).toMatchObject({ code: 0, stdout: expect.stringContaining("--seats <n>") });
});

const refusal = (cause: string): unknown => ({
  code: 1,
  stdout: "",
  stderr: expect.stringMatching(new RegExp(`^.*${cause}.*\\r?\\n$`)),
});

test.each([
  ["--game chess", "game must be one of"],
  ["--seats 6", "from 2 to 5"],
  ["--games many", "games must be a whole number"],
  ["--strength best", "Allowed choices"],
  ["--rules absent.json", "no such file"],
])("%s fails with one line", async (changes, cause) => {
  expect(await run(words(`${PLATYPUS} ${changes}`))).toEqual(refusal(cause));
});

test.each([
  ["no setting called rowz", '{"rowz":3}'],
  ["not for platypus", '{"game":"cascade","rules":{}}'],
  ["256 KB", " ".repeat(1_000_000)],
])("a bad rules file fails with one line: %s", async (cause, contents) => {
  expect(await run([...words(`${PLATYPUS} --rules`), fileOf(contents)])).toEqual(refusal(cause));
});
