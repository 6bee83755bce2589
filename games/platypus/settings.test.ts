import { expect, test } from "vitest";
import { describeIssues } from "../input/issues";
import { platypus } from "./index";

const [classic, balanced, quick] = platypus.rulesets;

test("settings that are left out are Classic's", () => {
  expect(platypus.rulesSchema.parse({})).toEqual({
    rows: 6,
    columns: 6,
    copiesPerColour: 2,
    rainbowsPerWord: 1,
    words: ["DRAW", "SWAP", "FLIP", "PILE", "STEAL", "TAKE"],
    handSize: 3,
    decks: 3,
    endAtTiles: 5,
    stalemateRounds: 10,
    pairPoints: 2,
    trioPoints: 3,
    actionDespiteMatch: false,
    handsScore: false,
    finishRound: false,
    matchOn: "word",
    scoreAgain: false,
    tiles: {},
  });
});

test("the shipped rulesets each seat two to five", () => {
  expect(platypus.rulesets.map(({ name }) => name)).toEqual(["Classic", "Balanced", "Quick", "Expert", "Streak"]);
  expect(balanced.rules).toEqual({ ...classic.rules, finishRound: true });
  expect(quick.rules.rows * quick.rules.columns).toBe(20);
  for (const { rules } of platypus.rulesets) expect(platypus.seatRange(rules)).toEqual({ min: 2, max: 5 });
});

test.each([
  [{ rows: 0 }, "rows must be a whole number from 1 to 12."],
  [{ copiesPerColour: -1 }, "copiesPerColour must be a whole number from 0 to 10."],
  [{ copiesPerColour: 1e30 }, "copiesPerColour must be a whole number from 0 to 10."],
  [{ handSize: 1.5 }, "handSize must be a whole number from 0 to 20."],
  [{ decks: "3" }, "decks must be a whole number from 1 to 10."],
  [{ handsScore: 1 }, "handsScore must be true or false."],
  [{ words: [] }, "words must hold at least one word."],
  [{ words: ["DRAW", "DRAW"] }, "words must not hold a word twice."],
  [{ words: ["DRAW", "JUMP"] }, "words[1] must be one of DRAW, SWAP, FLIP, PILE, STEAL, TAKE, PEEK, MOVE."],
  [{ matchOn: "colour" }, "matchOn must be word or face."],
  [{ tiles: { PEEK: { red: 1 } } }, "tiles names PEEK, which is not in words."],
  [{ tiles: { DRAW: { red: 11 } } }, "tiles.DRAW.red: Each count must be a whole number from 0 to 10."],
  [
    { tiles: { DRAW: { pink: 1 } } },
    "tiles.DRAW: Give an object whose keys are among red, yellow, green, blue, rainbow.",
  ],
  [{ jokers: 2 }, "Platypus has no setting called jokers."],
  [[], "The settings must be a JSON object."],
  [{ endAtTiles: 36 }, "endAtTiles must be less than the grid's 36 cells, or the game would end after one turn."],
  [
    { rows: 8 },
    "Too few tiles: words, copiesPerColour, rainbowsPerWord and tiles make 54, but 55 are needed for 8 rows by 6 columns, " +
      "2 hands of handSize 3 and a tile for the decks.",
  ],
])("%j is refused with its reason", (rules, message) => {
  expect(describeIssues(platypus.rulesSchema.safeParse(rules).error)).toBe(message);
});

test.each([
  [{ handSize: 0 }, 5],
  [{ handSize: 4 }, 4],
  [{ handSize: 6 }, 2],
  [{ rows: 7 }, 3],
])("%j seats at most %i, so that the decks get a tile", (rules, max) => {
  expect(platypus.seatRange(platypus.rulesSchema.parse(rules))).toEqual({ min: 2, max });
});
