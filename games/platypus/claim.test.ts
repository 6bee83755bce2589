import { expect, test } from "vitest";
import { platypus } from "./index";
import { choices, draw, eventsSeen, opened, pass, play, refusal, score } from "./testing/moves";
import { board, position, tiles } from "./testing/position";

const twoWords = {
  board: "TAKE:green/DRAW:red  SWAP:red  DRAW:yellow",
  hands: ["DRAW:blue DRAW:red SWAP:green FLIP:red FLIP:blue", "SWAP:blue"],
};
const game = opened(position(twoWords));

test("two face-up tiles score without the hand, and give no extra turn", () => {
  const state = play(opened(position({ board: "DRAW:red  DRAW:blue  TAKE:red" })), score([0, 1]));
  expect(state.board).toEqual(board(".  .  TAKE:red"));
  expect(state.piles).toEqual([tiles("DRAW:red DRAW:blue"), []]);
  expect(platypus.turn(state)).toBe(1);
});

test("the mover chooses which matching tiles to take", () => {
  const state = play(game, score([0], "DRAW:blue"));
  expect(state.hands[0]).toEqual(tiles("DRAW:red FLIP:blue FLIP:red SWAP:green"));
  expect(state.board).toEqual(board("TAKE:green  SWAP:red  DRAW:yellow"));
  expect(platypus.view(state, 0).cells[0]).toEqual({ height: 1, face: null });
});

test("several words can be claimed at once, and everybody sees the tiles and the points", () => {
  expect(eventsSeen(game, score([0, 1], "DRAW:red SWAP:green"), null)[0]).toEqual({
    type: "scored",
    seat: 0,
    cells: [0, 1],
    handCount: 2,
    points: 7,
    faces: tiles("DRAW:red SWAP:red DRAW:red SWAP:green"),
  });
});

test("a claim's points are what it adds to the pile's", () => {
  const state = opened(position({ ...twoWords, piles: ["TAKE:red TAKE:blue", ""] }));
  expect(eventsSeen(state, score([0], "DRAW:red"), 1)[0].points).toBe(5);
});

test.each([
  [score([]), "To score, choose at least one face-up tile."],
  [score([], "FLIP:red FLIP:blue"), "To score, choose at least one face-up tile."],
  [score([0]), "To score DRAW, you need at least two tiles with that word."],
  [score([0, 1], "DRAW:red"), "To score SWAP, you need at least two tiles with that word."],
  [score([0], "DRAW:red FLIP:red FLIP:blue"), "To score FLIP, at least one tile must come from the board."],
  [score([0, 0]), "You named the same cell twice."],
  [score([0, 2]), "You can only score board tiles that are face up."],
  [score([1], "SWAP:blue"), "Not all of those tiles are in your hand."],
  [score([0], "DRAW:red DRAW:red"), "Not all of those tiles are in your hand."],
])("%j is refused", (move, reason) => {
  expect(refusal(game, move)).toBe(reason);
});

test("the fullest claim is listed first, and passing is allowed with a match", () => {
  expect(platypus.legalMoves(game, 0)).toEqual([
    score([0, 1], "DRAW:blue DRAW:red SWAP:green"),
    score([0], "DRAW:blue DRAW:red"),
    score([1], "SWAP:green"),
    pass,
  ]);
});

test("a match rules out an action, unless actionDespiteMatch is set", () => {
  expect(refusal(game, draw(0))).toBe("You have a match, so you can only score or pass.");
  const lenient = opened(position({ ...twoWords, rules: { actionDespiteMatch: true } }));
  expect(play(lenient, draw(0)).hands[0]).toContain("PILE:yellow");
});

test("a pair in the hand alone is no match", () => {
  const state = opened(position({ board: "DRAW:red  SWAP:red", hands: ["FLIP:red FLIP:blue", ""] }));
  expect(choices(state)).toMatchObject({ score: [], draw: { decks: [0] } });
});
