import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { playScenario } from "../scenario/scenario";

const scenarios = ["scenarios", "variants"]
  .flatMap((name) =>
    readFileSync(new URL(`fixtures/${name}.jsonl`, import.meta.url), "utf8")
      .trim()
      .split("\n"),
  )
  .map((line) => JSON.parse(line));

const sortEach = (lists) => lists.map((list) => list.toSorted());

const ignoringFreeOrder = ({ position, ...rest }) => ({
  ...rest,
  position: { ...position, hands: sortEach(position.hands), piles: sortEach(position.piles) },
});

test.each(scenarios)("worked case %$ gives the expected result", (scenario) => {
  expect(ignoringFreeOrder(playScenario(scenario))).toEqual(ignoringFreeOrder(scenario.expect));
});
