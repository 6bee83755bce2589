import { expect, test } from "vitest";
import { finish, simulate } from "../lab";
import { platypus } from "./index";
import { rememberBoard } from "./remember-board";
import { choices, eventsSeen, opened, pass, peek, play, refusal, reveal, score, shift, step } from "./testing/moves";
import { board, position, tiles } from "./testing/position";
import { makeTileSet } from "./tile-set";

const REST = "TAKE:red TAKE:blue";

function seenBy(viewer, start, moves) {
  return moves.flatMap((move, index) => eventsSeen(play(start, ...moves.slice(0, index)), move, viewer));
}

test("by face, another colour is no match and leaves the actions open, while a rainbow is one", () => {
  const holding = (hand) =>
    choices(opened(position({ board: `DRAW:red DRAW:blue ${REST}`, hands: [hand, ""], rules: { matchOn: "face" } })));
  expect(holding("DRAW:green")).toMatchObject({ score: [], draw: { decks: [0] } });
  expect(holding("DRAW:blue DRAW:green")).toEqual({
    reveal: [],
    pass: true,
    score: [{ word: "DRAW", cells: [1], tiles: ["DRAW:blue"] }],
  });
  expect(holding("DRAW:rainbow").score).toEqual([{ word: "DRAW", cells: [0, 1], tiles: ["DRAW:rainbow"] }]);
});

test("by face, a hand tile cannot join a claim through another hand tile", () => {
  const state = opened(
    position({ board: `DRAW:red ${REST}`, hands: ["DRAW:green DRAW:rainbow", ""], rules: { matchOn: "face" } }),
  );
  expect(refusal(state, score([0], "DRAW:green DRAW:rainbow"))).toMatch(
    /^Each DRAW that you score must match another in colour/,
  );
});

test("a score earns another turn, which counts as one, until an end condition is met", () => {
  const scored = (endAtTiles) =>
    step(
      opened(
        position({ board: `DRAW:red DRAW:blue ${REST}`, rules: { scoreAgain: true, finishRound: true, endAtTiles } }),
      ),
      score([0, 1]),
    );
  expect(scored(1).state).toMatchObject({ turn: 0, turnsPlayed: 1, faceUp: [] });
  expect(scored(1).events.at(-1).plain).toEqual({ type: "turnEnded", seat: 0, again: true });
  expect(scored(2).state).toMatchObject({ turn: 1, over: false, endCause: "board" });
});

test("single counts replace the usual ones, and new words are dealt last", () => {
  const rules = {
    words: ["MOVE", "PEEK", "TAKE"],
    copiesPerColour: 0,
    rainbowsPerWord: 1,
    tiles: { PEEK: { blue: 1, red: 2, rainbow: 0 } },
  };
  expect(makeTileSet(rules)).toEqual(tiles("TAKE:rainbow PEEK:red PEEK:red PEEK:blue MOVE:rainbow"));
});

test("only the mover learns the face of a PEEK, which must be at a face-down tile", () => {
  const start = position({ board: `PEEK:red DRAW:blue ${REST}` });
  const moves = [reveal(0), reveal(1), peek(2)];
  expect([0, 1, null].map((viewer) => rememberBoard(seenBy(viewer, start, moves), 4)[2])).toEqual([
    "TAKE:red",
    null,
    null,
  ]);
  expect(refusal(opened(start), peek(1))).toBe("That tile is already face up.");
});

test("a MOVE exchanges whole stacks, with an empty cell too, and memory follows it", () => {
  const start = position({ board: "MOVE:red DRAW:blue TAKE:red/SWAP:red ." });
  expect(play(opened(start), shift(1, 2)).board).toEqual(board("MOVE:red TAKE:red/SWAP:red DRAW:blue ."));
  expect(play(opened(start), shift(2, 3)).board).toEqual(board("MOVE:red DRAW:blue . TAKE:red/SWAP:red"));
  expect([shift(3, 0), shift(0, 0), shift(0, 4)].filter((move) => !refusal(opened(start), move))).toEqual([]);
  expect(rememberBoard(seenBy(1, start, [reveal(0), reveal(1), shift(1, 2)]), 4)).toEqual([
    "MOVE:red",
    null,
    "DRAW:blue",
    null,
  ]);
});

test("the review asks for the colour too, and counts a tile that was peeked at and then moved", () => {
  const start = position({
    board: "PEEK:red MOVE:blue TAKE:red TAKE:blue DRAW:red DRAW:blue",
    hands: ["TAKE:red MOVE:red", ""],
    rules: { matchOn: "face" },
  });
  const reviewer = platypus.review.follow(start);
  const moves = [reveal(0), reveal(1), peek(2), reveal(0), reveal(1), shift(2, 5), reveal(3), reveal(4), pass];
  const found = moves.flatMap((move, index) => {
    const before = play(start, ...moves.slice(0, index));
    return reviewer.note(before, step(before, move));
  });
  expect(found).toEqual([{ seat: 0, kind: "missed", ages: [2], spots: [5] }]);
});

const figuresOf = (ruleset) =>
  finish(
    simulate(platypus, {
      rules: platypus.rulesets.find(({ name }) => name === ruleset).rules,
      seats: 2,
      games: 150,
      seed: "1",
    }),
  );

test("Expert is full of actions, and not long", () => {
  const { actionShare, actionsPerGame, meanTurns } = figuresOf("Expert");
  expect(actionShare).toBeGreaterThan(0.45);
  expect(Math.min(...Object.values(actionsPerGame))).toBeGreaterThan(0.5);
  expect(meanTurns).toBeLessThan(35);
});

test("Streak seldom changes hands", () => {
  expect(figuresOf("Streak").meanHandOvers).toBeLessThan(12);
});
