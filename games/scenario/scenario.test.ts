import { expect, test } from "vitest";
import { playScenario } from "./scenario";

const position = {
  board: [["STEAL:red"], ["TAKE:blue"]],
  hands: [[], ["DRAW:red", "FLIP:red", "SWAP:red"]],
  decks: [["PILE:red"]],
  piles: [[], []],
  turn: 0,
};
const scenario = { game: "platypus", rules: {}, position, moves: [] };
const reveals = [0, 1].map((cell) => ({ type: "reveal", cell }));

test("with no moves the position comes back, and unknown fields are ignored", () => {
  expect(playScenario({ ...scenario, note: 1 })).toEqual({ position, scores: [0, 0], over: null, rejected: [] });
});

test("malformed and illegal moves, and moves after the end, are rejected by index", () => {
  const moves = [null, { type: "reveal", cell: "0" }, { type: "pass" }, ...reveals, { type: "pass" }, reveals[0]];
  expect(playScenario({ ...scenario, moves })).toMatchObject({ over: "board", rejected: [0, 1, 2, 6] });
});

test.each([{ rows: 1, columns: 2 }, { endAtTiles: 100 }, { handSize: 20 }])(
  "%j is accepted, since a scenario needs no deal",
  (rules) => {
    expect(playScenario({ ...scenario, rules, moves: reveals }).rejected).toEqual([]);
  },
);

test.each(["seed", "salts"])("the %s can change a steal", (field) => {
  const moves = [...reveals, { type: "steal", seat: 1 }];
  const loot = [..."abcdefghijkl"].map(
    (text) => playScenario({ ...scenario, moves, [field]: field === "seed" ? text : [text] }).position.hands[0][0],
  );
  expect(new Set(loot).size).toBeGreaterThan(1);
});

test("a scenario must be an object", () => {
  expect(() => playScenario([])).toThrow("A scenario must be a JSON object.");
});

test.each([
  [{ game: "chess" }, "game must be one of: platypus"],
  [{ moves: {} }, "moves must be a list."],
  [{ rules: { rows: 0 } }, "rules.rows must be a whole number from 1 to 12."],
  [{ rules: { jokers: 1 } }, "rules: Platypus has no setting called jokers."],
  [{ position: undefined }, "position must be an object with board, hands, decks, piles and turn."],
  [{ position: { ...position, board: [["DRAW:pink"]] } }, "position.board[0][0] must be a face"],
  [
    { position: { ...position, hands: [[]], piles: [[]] } },
    "position.hands must hold a hand for each of 2 to 5 seats.",
  ],
  [{ position: { ...position, piles: [[]] } }, "position.piles must hold one scoring pile for each hand."],
  [{ position: { ...position, turn: 2 } }, "position.turn must be a seat that has a hand."],
])("unreadable scenario %$ is an error that names the field", (change, message) => {
  expect(() => playScenario({ ...scenario, ...change })).toThrow(message);
});
