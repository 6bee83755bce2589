import { expect, test } from "vitest";
import { makeDealKey } from "../engine/deal";
import { platypus } from "./index";
import { colourOf } from "./tiles";

const deal = (rules, seats, seed = "") =>
  platypus.setUp(platypus.rulesSchema.parse(rules), seats, makeDealKey(seed, []));
const allTiles = ({ board, hands, decks }) => [board, hands, decks].flat(2);
const sizes = (stacks) => stacks.map((stack) => stack.length);

test("Classic has 54 tiles: twelve of each colour and six rainbows", () => {
  const colours = allTiles(deal({}, 2)).map(colourOf);
  const counts = ["red", "yellow", "green", "blue", "rainbow"].map((one) => colours.filter((c) => c === one).length);
  expect(counts).toEqual([12, 12, 12, 12, 6]);
});

test.each([
  [2, [4, 4, 4]],
  [5, [1, 1, 1]],
])("%i seats get three tiles each, and the decks hold %j", (seats, deckSizes) => {
  const state = deal({}, seats);
  expect(sizes(state.board)).toEqual(Array(36).fill(1));
  expect(sizes(state.hands)).toEqual(Array(seats).fill(3));
  expect(sizes(state.decks)).toEqual(deckSizes);
  expect(platypus.turn(state)).toBe(0);
});

test("the settings shape the tiles, grid, hands and decks", () => {
  const tileSettings = { words: ["TAKE", "DRAW"], copiesPerColour: 1, rainbowsPerWord: 3 };
  const state = deal({ ...tileSettings, rows: 2, columns: 3, handSize: 1, decks: 4 }, 2);
  const colours = ["blue", "green", "rainbow", "rainbow", "rainbow", "red", "yellow"];
  expect(allTiles(state).sort()).toEqual(["DRAW", "TAKE"].flatMap((word) => colours.map((c) => `${word}:${c}`)));
  expect(platypus.view(state, null)).toMatchObject({ columns: 3, deckSizes: [2, 2, 1, 1], hand: null });
  expect(sizes(state.hands)).toEqual([1, 1]);
});

test("the deal depends on the key, and not on the order of words", () => {
  const board = (words, seed) => deal({ words, rows: 2 }, 2, seed).board;
  expect(board(["DRAW", "TAKE", "FLIP"], "a")).toEqual(board(["FLIP", "TAKE", "DRAW"], "a"));
  expect(board(["DRAW", "TAKE", "FLIP"], "a")).not.toEqual(board(["DRAW", "TAKE", "FLIP"], "b"));
});

test.each([1, 6])("dealing for %i is an error", (seats) => {
  expect(() => deal({}, seats)).toThrow(`These rules are for 2 to 5 players, not ${seats}.`);
});
