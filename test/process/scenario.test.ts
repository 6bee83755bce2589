import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { playScenario } from "@/games/scenario/scenario";
import { launch, run, testFolder } from "../support/command";

const sample = readFileSync(new URL("../../games/platypus/fixtures/scenarios.jsonl", import.meta.url), "utf8");
const parseLines = (text: string): unknown[] =>
  text
    .trim()
    .split(/\r?\n/)
    .map((line) => JSON.parse(line));
const [line = ""] = sample.split("\n");
const result = playScenario(JSON.parse(line));

test("each line gets the engine's result, with no database", async () => {
  const folder = testFolder();
  const { code, stdout, stderr } = await run(["scenario"], { DATA_DIR: folder }, sample);
  expect([code, stderr, readdirSync(folder)]).toEqual([0, "", []]);
  expect(parseLines(stdout)).toEqual(parseLines(sample).map(playScenario));
});

test("a line that cannot be read gives an error in its place, and a failure at the end", async () => {
  const input = ["{", "", '{"game":"chess"}', "null", "x".repeat(4_000_001), line].join("\r\n");
  const { code, stdout, stderr } = await run(["scenario"], {}, input);
  expect(parseLines(stdout)).toEqual([
    ...["Not JSON", "game must be one of", "must be a JSON object", "characters at most"].map((cause) => ({
      error: expect.stringContaining(cause),
    })),
    result,
  ]);
  expect([code, stderr.match(/^Line \d+/gm)]).toEqual([1, ["Line 1", "Line 3", "Line 4", "Line 5"]]);
});

test("it answers each line as it comes, and ends quietly when its reader goes", async () => {
  const { child, ended } = launch(["scenario"]);
  child.stdin.write(`${line}\n`);
  expect(JSON.parse(String(await once(child.stdout, "data")))).toEqual(result);
  await once(child.stdout.destroy(), "close");
  child.stdin.end(`${line}\n`);
  expect(await ended).toMatchObject({ code: 0, stderr: "" });
});
