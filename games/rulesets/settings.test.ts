import { expect, test } from "vitest";
import { findGame, games } from "../index";
import { describeSettings } from "./settings";

test.each(games)("every setting of $title has a label and help", (game) => {
  const { rules } = game.rulesets[0];
  const described = describeSettings(game, rules).filter(({ label, help }) => label && help);
  expect(described.map(({ key }) => key)).toEqual(Object.keys(rules));
});

test("values are ready to show, and a setting that is missing has its default", () => {
  const rows = describeSettings(findGame("platypus"), { handSize: 0, words: ["DRAW", "TAKE"], handsScore: true });
  expect(Object.fromEntries(rows.map(({ key, value }) => [key, value]))).toMatchObject({
    handSize: "0",
    words: "DRAW, TAKE",
    handsScore: "Yes",
    finishRound: "No",
    rows: "6",
  });
});
