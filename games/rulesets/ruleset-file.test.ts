import { expect, test } from "vitest";
import { faultOf } from "../input/testing/fault-of";
import { readRulesetFile, writeRulesetFile } from "./ruleset-file";

const ruleset = { game: "platypus", name: "Wide", description: `"${"[".repeat(40)}\\`, rules: { columns: 7 } };

test.each(["\n", "\r\n", "\r"])("an exported ruleset reads back with a byte-order mark and %j", (lineEnd) => {
  const text = writeRulesetFile(ruleset);
  expect(JSON.parse(text).format).toBe("afterimage-ruleset-1");
  expect(readRulesetFile(`\uFEFF${text.replaceAll("\n", lineEnd)}`)).toEqual(ruleset);
});

test("bare settings and an item of the ruleset list are read too", () => {
  expect(readRulesetFile('{"rows":4}')).toEqual({ rules: { rows: 4 } });
  const listed = { id: "x", name: "Quick", version: 2, description: null, rules: { rows: 4 } };
  expect(readRulesetFile(JSON.stringify(listed))).toEqual({ name: "Quick", rules: { rows: 4 } });
});

test.each([
  ["is empty", " \n"],
  ["not JSON", '{\n"rows":\n}'],
  ["one JSON object", "[]"],
  ["one JSON object", "null"],
  ["256 KB", `{"name":"${"é".repeat(140_000)}"}`],
  ["16 levels deep", "[".repeat(100_000)],
  ["newer format", '{"format":"afterimage-ruleset-2","rules":{}}'],
  ["not a ruleset file", '{"format":"afterimage-record-1"}'],
  ["rules must be", '{"format":"afterimage-ruleset-1"}'],
  ["name must be text", '{"name":3,"rules":{}}'],
])("a bad file is refused in one line: %s", (cause, text) => {
  expect(faultOf(() => readRulesetFile(text))).toMatch(new RegExp(`^.*${cause}.*$`));
});
