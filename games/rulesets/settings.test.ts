import { expect, test } from "vitest";
import { english } from "@/messages/languages";
import { translateText } from "@/messages/translator";
import { findGame, games } from "../index";
import { explainRules } from "./explain-rules";
import { compareRules, describeSettings } from "./settings";

test.each(games)("every setting of $title has a label and help", (game) => {
  const { rules } = game.rulesets[0];
  const described = describeSettings(game, rules).filter(({ label, help }) => label && help);
  expect(described.map(({ key }) => key)).toEqual(Object.keys(rules));
});

test("values are ready to show, and a setting that is missing has its default", () => {
  const rows = describeSettings(findGame("platypus"), { handSize: 0, words: ["DRAW", "TAKE"], handsScore: true });
  expect(Object.fromEntries(rows.map(({ key, value }) => [key, translateText(english, value)]))).toMatchObject({
    handSize: "0",
    words: "DRAW and TAKE",
    handsScore: "Yes",
    finishRound: "No",
    rows: "6",
  });
});

test.each([
  [
    "platypus",
    { tiles: { SWAP: { blue: 0 }, DRAW: { red: 3 } } },
    ["Counts for single tiles", "none", "3 × DRAW red and 0 × SWAP blue"],
  ],
  ["cascade", { chainPoints: [5, 20] }, ["Points by chain length", "none", "5, 20"]],
])("%s's %j is told as one difference", (id, rules, row) => {
  const differences = compareRules(findGame(id), {}, rules);
  expect(
    differences.map(({ label, from, to }) => [label, from, to].map((text) => translateText(english, text))),
  ).toEqual([row]);
});

test("tables are compared cell by cell", () => {
  const cascade = findGame("cascade");
  const level = { types: 3, rowMs: 900, speedUpPercent: 0, target: 10 };
  const differences = compareRules(
    cascade,
    { levels: [level] },
    { bonusMode: "select", levels: [{ ...level, target: 20 }, level] },
  );
  expect(
    differences.slice(0, 4).map(({ label, from, to }) => [label, from, to].map((text) => translateText(english, text))),
  ).toEqual([
    ["Bonus", "hint", "select"],
    ["Levels", "1", "2"],
    ["Levels 1: Target", "10", "20"],
    ["Levels 2: Types", "none", "3"],
  ]);
});

test.each([
  ["platypus", { handSize: null }, "Hand size: Enter a whole number from 0 to 20."],
  ["platypus", { words: [] }, "Words: Choose at least 1."],
  [
    "platypus",
    { endAtTiles: 36 },
    "End at tiles: Enter less than the grid's 36 cells, or the game would end after one turn.",
  ],
  [
    "platypus",
    { rows: 8 },
    "Too few tiles: these settings make 54, but 55 are needed for 48 cells, 2 hands of 3 and a tile for the decks.",
  ],
  [
    "platypus",
    { tiles: { DRAW: { red: 11 } } },
    "Counts for single tiles, DRAW red: Enter a whole number from 0 to 10.",
  ],
  [
    "platypus",
    { tiles: { PEEK: { red: 1 } } },
    "Counts for single tiles: PEEK is not in play. Add the word, or clear its counts.",
  ],
  [
    "cascade",
    { chainPoints: [10, null] },
    "Points by chain length, 3 cards: Enter a whole number from 0 to 10,000,000.",
  ],
  ["platypus", { jokers: 2 }, "There is no setting called jokers."],
  [
    "cascade",
    { startRows: 9 },
    "Rows at the start: Enter at most the height, 8, or the grid would overflow at the start.",
  ],
  [
    "cascade",
    { levels: [{ types: 3, rowMs: 1, speedUpPercent: 0, target: 1 }] },
    "Levels 1: Row time (ms): Enter a whole number from 100 to 600,000.",
  ],
])("a fault in %s's %j is told by its label", (id, rules, text) => {
  const game = findGame(id);
  expect(english(explainRules(game, game.rulesSchema.safeParse(rules).error))).toBe(text);
});
