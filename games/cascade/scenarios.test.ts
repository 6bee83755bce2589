import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { playScenario } from "../scenario/scenario";

const lines = ["scenarios", "variants"].flatMap((name) =>
  readFileSync(new URL(`fixtures/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n"),
);

test.each(lines.map((line) => JSON.parse(line)))("worked case %$ gives the expected result", (scenario) => {
  expect(playScenario(scenario)).toEqual(scenario.expect);
});

const position = { columns: [["A"], ["Z"]], upcoming: [["B", "C"]], players: 1 };

test.each([{ type: "flip", column: 9, row: 0 }, { type: "jump" }])("the clock runs even for the refused %j", (move) => {
  expect(playScenario({ game: "cascade", position, moves: [{ ...move, at: 15000 }] })).toMatchObject({
    position: {
      columns: [
        ["A", "B"],
        ["Z", "C"],
      ],
    },
    rejected: [0],
  });
});

test("wait is never rejected, even after the end", () => {
  const moves = ["wait", "wait", "stop"].map((type) => ({ type, at: 1e9 }));
  expect(playScenario({ game: "cascade", position, moves })).toMatchObject({ over: "overflow", rejected: [2] });
});

test("a row that does not fit the grid is named", () => {
  expect(() => playScenario({ game: "cascade", position: { ...position, upcoming: [["A"]] } })).toThrow(
    "position.upcoming must hold rows with one card for each column.",
  );
});
