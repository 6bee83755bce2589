import { describe, expect, test } from "vitest";
import { platypus } from "./index";
import {
  draw,
  eventsSeen,
  idleTurns,
  opened,
  pass,
  pile,
  play,
  refusal,
  reveal,
  score,
  steal,
  swap,
  take,
} from "./testing/moves";
import { position } from "./testing/position";

const cause = (state) => platypus.outcome(state)?.cause ?? null;
const eventTypes = (state, move) => eventsSeen(state, move, null).map(({ type }) => type);

test("the game ends at endAtTiles, counting buried tiles", () => {
  const drawn = "TAKE:red  DRAW:red/DRAW:blue/SWAP:red";
  const afterTake = (endAtTiles) => play(opened(position({ board: drawn, rules: { endAtTiles } })), take(0));
  expect(cause(afterTake(2))).toBeNull();
  expect(cause(afterTake(3))).toBe("board");
});

test("the game ends when the last deck is empty", () => {
  const state = play(opened(position({ board: "DRAW:red  PILE:red", decks: ["TAKE:red", "TAKE:blue"] })), draw(0));
  expect(cause(state)).toBeNull();
  expect(cause(play(opened(state), pile(1, 0)))).toBe("decks");
});

test("the end is checked only after a turn, so a position that starts at an end has one", () => {
  const noDecks = opened(position({ board: "DRAW:red  PILE:red", decks: [] }));
  expect(cause(noDecks)).toBeNull();
  expect(cause(play(noDecks, pass))).toBe("decks");

  const noBoard = position({ board: ".  ." });
  expect(platypus.legalMoves(noBoard, 0)).toEqual([pass]);
  expect(cause(play(noBoard, pass))).toBe("board");
});

test("when several causes are met at once, the board comes before the decks", () => {
  const game = position({ board: "DRAW:red  SWAP:red", decks: ["TAKE:red"], rules: { endAtTiles: 2 } });
  expect(cause(play(opened(game), draw(0)))).toBe("board");
});

describe("a stalemate", () => {
  const game = position({
    board: "SWAP:red  STEAL:red  DRAW:red  TAKE:red  PILE:red",
    hands: ["FLIP:red", "", ""],
    rules: { stalemateRounds: 2 },
  });
  const turnsLeft = (state) => platypus.view(state, null).turnsToStalemate;

  test("comes after stalemateRounds times seats quiet turns", () => {
    expect(cause(play(game, ...idleTurns(5)))).toBeNull();
    expect(cause(play(game, ...idleTurns(6)))).toBe("stalemate");
  });

  test("is not put off by swaps and steals", () => {
    const swapped = play(opened(game), swap(4, "FLIP:red"));
    expect(turnsLeft(play(opened(swapped), steal(0)))).toBe(4);
  });

  test.each([draw(0), take(2)])("is put off by %j", (move) => {
    expect(turnsLeft(play(game, ...idleTurns(5), reveal(2), reveal(3), move))).toBe(6);
  });
});

describe("finishRound", () => {
  const game = opened(
    position({
      board: "DRAW:red  TAKE:red  SWAP:red  SWAP:blue",
      hands: ["", "", ""],
      decks: ["FLIP:red"],
      rules: { finishRound: true, endAtTiles: 2 },
    }),
  );
  const lastRound = play(game, draw(0));

  test("announces the last round once, and plays on until the last seat has moved", () => {
    expect(eventTypes(game, draw(0))).toEqual(["drew", "turnEnded", "lastRound"]);
    expect(platypus.view(lastRound, null)).toMatchObject({ phase: "reveal", endCause: "decks", final: null });
    expect(eventTypes(opened(lastRound), pass)).toEqual(["passed", "turnEnded"]);
    expect(cause(play(lastRound, ...idleTurns(1)))).toBeNull();
    expect(cause(play(lastRound, ...idleTurns(2)))).toBe("decks");
  });

  test("keeps the first cause", () => {
    expect(cause(play(lastRound, reveal(2), reveal(3), score([2, 3]), ...idleTurns(1)))).toBe("decks");
  });

  test("still ends when the condition no longer holds", () => {
    const small = position({ board: "PILE:red  TAKE:red", rules: { finishRound: true, endAtTiles: 2 } });
    expect(cause(play(opened(play(small, ...idleTurns(1))), pile(0, 0)))).toBe("board");
  });

  test("stops at once on an empty board", () => {
    const lastPair = opened(position({ board: "DRAW:red  DRAW:blue", rules: { finishRound: true } }));
    expect(eventTypes(lastPair, score([0, 1]))).toEqual(["scored", "turnEnded", "gameEnded"]);
  });
});

describe("a finished game", () => {
  const finish = (piles) =>
    play(opened(position({ board: "DRAW:red  DRAW:blue", hands: ["", "FLIP:red", ""], piles })), score([0, 1]));
  const over = finish(["", "", ""]);

  test("is won by the top score, and shared by equal ones", () => {
    expect(platypus.outcome(over).winners).toEqual([0]);
    expect(platypus.outcome(finish(["", "", "TAKE:red TAKE:red"])).winners).toEqual([0, 2]);
  });

  test("has no mover, though its position's turn has moved on", () => {
    expect(platypus.turn(over)).toBeNull();
    expect(platypus.scenario.report(over).position.turn).toBe(1);
    expect(platypus.legalMoves(over, 1)).toEqual([]);
    expect(refusal(over, pass)).toBe("The game is over.");
  });

  test("shows everything to everybody", () => {
    expect(platypus.view(over, null)).toMatchObject({
      phase: "over",
      final: {
        hands: [[], ["FLIP:red"], []],
        decks: [["PILE:green", "PILE:yellow"]],
        breakdowns: [{ total: 2 }, { total: 0 }, { total: 0 }],
      },
    });
  });
});
