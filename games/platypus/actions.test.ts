import { describe, expect, test } from "vitest";
import { platypus } from "./index";
import {
  choices,
  draw,
  eventsSeen,
  flip,
  opened,
  pass,
  pile,
  play,
  refusal,
  score,
  steal,
  swap,
  take,
} from "./testing/moves";
import { board, position, tiles } from "./testing/position";

const firstEvent = (...args) => eventsSeen(...args)[0];

test("an action needs its word face up", () => {
  expect(refusal(opened(position({ board: "SWAP:red  FLIP:red  DRAW:red" })), draw(0))).toBe(
    "No face-up tile says DRAW.",
  );
});

test.each([
  ["DRAW and PILE with empty decks", { board: "DRAW:red  PILE:red", decks: [""] }],
  ["SWAP with no hand, FLIP with no third top tile", { board: "SWAP:red  TAKE:red/FLIP:red" }],
  ["STEAL with nobody to rob", { board: "STEAL:red  FLIP:red", hands: ["TAKE:red", ""] }],
])("an action with no target is not offered: %s", (_, drawn) => {
  expect(choices(opened(position(drawn)))).toStrictEqual({ reveal: [], score: [], pass: true });
});

describe("DRAW", () => {
  const game = opened(position({ board: "DRAW:red  FLIP:red", decks: ["", "TAKE:red TAKE:blue"] }));

  test("takes the top tile of the chosen deck, which only the mover sees", () => {
    expect(play(game, draw(1))).toMatchObject({ hands: [["TAKE:blue"], []], decks: [[], ["TAKE:red"]], turn: 1 });
    expect(firstEvent(game, draw(1), 0).face).toBe("TAKE:blue");
    expect(firstEvent(game, draw(1), 1)).toEqual({ type: "drew", seat: 0, deck: 1 });
  });

  test.each([0, 2])("is refused for deck %i, which holds nothing", (deck) => {
    expect(refusal(game, draw(deck))).toBe("There is no tile in that deck.");
  });
});

describe("SWAP", () => {
  const game = opened(position({ board: "SWAP:red  FLIP:red  PILE:red/DRAW:blue  .", hands: ["TAKE:green", ""] }));

  test("exchanges a hand tile with the top of a face-down stack, and others learn only the cell", () => {
    const move = swap(2, "TAKE:green");
    expect(play(game, move).board).toEqual(board("SWAP:red  FLIP:red  PILE:red/TAKE:green  ."));
    expect(play(game, move).hands[0]).toEqual(["DRAW:blue"]);
    expect(firstEvent(game, move, 0)).toMatchObject({ gave: "TAKE:green", took: "DRAW:blue" });
    expect(firstEvent(game, move, 1)).toEqual({ type: "swapped", seat: 0, cell: 2 });
  });

  test("leaves the given tile face down in a cell that was face up", () => {
    const state = play(game, swap(0, "TAKE:green"));
    expect(state.hands[0]).toEqual(["SWAP:red"]);
    expect(platypus.view(state, 1).cells[0]).toEqual({ height: 1, face: null });
  });

  test("needs an occupied cell and a tile from the hand", () => {
    expect(refusal(game, swap(3, "TAKE:green"))).toBe("There is no tile in that cell.");
    expect(refusal(game, swap(2, "DRAW:blue"))).toBe("That tile is not in your hand.");
  });
});

describe("FLIP", () => {
  const drawn = { board: "FLIP:red  DRAW:red  DRAW:blue  TAKE:red" };
  const game = opened(position(drawn));

  test("shows a third tile to everybody, and the mover may score with it", () => {
    expect(eventsSeen(game, flip(2), null)).toEqual([{ type: "flipped", seat: 0, cell: 2, face: "DRAW:blue" }]);
    expect(play(game, flip(2), score([1, 2])).piles[0]).toEqual(tiles("DRAW:red DRAW:blue"));
  });

  test.each([false, true])("allows no second action (actionDespiteMatch: %s)", (actionDespiteMatch) => {
    const state = play(opened(position({ ...drawn, rules: { actionDespiteMatch } })), flip(3));
    expect(platypus.legalMoves(state, 0)).toEqual([pass]);
    for (const move of [draw(0), take(3), flip(2)]) {
      expect(refusal(state, move)).toBe("After a FLIP you can only score or pass.");
    }
  });

  test("needs a face-down tile", () => {
    expect(refusal(game, flip(1))).toBe("That tile is already face up.");
  });
});

describe("PILE", () => {
  const game = opened(position({ board: "PILE:red  FLIP:red  .", decks: ["TAKE:red TAKE:blue", ""] }));

  test("buries a face-up tile under the top tile of a deck", () => {
    const state = play(game, pile(0, 1));
    expect(state.board).toEqual(board("PILE:red  FLIP:red/TAKE:blue  ."));
    expect(state.decks).toEqual([["TAKE:red"], []]);
    expect(platypus.view(state, 0).cells[1]).toEqual({ height: 2, face: null });
  });

  test("shows its tile to nobody until everything opens", () => {
    expect(firstEvent(game, pile(0, 1), 0)).toEqual({ type: "piled", seat: 0, deck: 0, cell: 1 });
    expect(firstEvent(game, pile(0, 1), null, "all").face).toBe("TAKE:blue");
  });

  test("needs an occupied cell and a deck with a tile", () => {
    expect(refusal(game, pile(0, 2))).toBe("You can only pile onto a cell that holds a tile.");
    expect(refusal(game, pile(1, 0))).toBe("There is no tile in that deck.");
  });
});

describe("STEAL", () => {
  const robbery = (hand, seed = "") => opened(position({ board: "STEAL:red  FLIP:red", hands: ["", hand, ""], seed }));
  const loot = (hand, seed) => play(robbery(hand, seed), steal(1)).hands[0][0];
  const seeds = Array.from({ length: 30 }, (_, seed) => String(seed));

  test("moves a tile that only thief and victim see", () => {
    const game = robbery("TAKE:blue");
    expect(play(game, steal(1)).hands).toEqual([["TAKE:blue"], [], []]);
    const seen = [0, 1, 2, null].map((viewer) => firstEvent(game, steal(1), viewer).face);
    expect(seen).toEqual(["TAKE:blue", "TAKE:blue", undefined, undefined]);
  });

  test("can hit any tile, whatever order the hand came in", () => {
    const stolen = seeds.map((seed) => loot("DRAW:red SWAP:red TAKE:red", seed));
    expect(new Set(stolen).size).toBe(3);
    expect(seeds.map((seed) => loot("TAKE:red DRAW:red SWAP:red", seed))).toEqual(stolen);
  });

  test("needs an opponent with a tile", () => {
    const game = robbery("TAKE:blue");
    expect(refusal(game, steal(0))).toBe("You cannot steal from yourself.");
    expect(refusal(game, steal(2))).toBe("You can only steal from an opponent who holds a tile.");
    expect(refusal(game, steal(3))).toBe("You can only steal from an opponent who holds a tile.");
  });
});

describe("TAKE", () => {
  const game = opened(position({ board: "TAKE:red  DRAW:blue/FLIP:red  SWAP:red" }));

  test("takes either face-up tile, and a tile that it uncovers stays face down", () => {
    expect(play(game, take(0)).hands[0]).toEqual(["TAKE:red"]);
    const state = play(game, take(1));
    expect(state.hands[0]).toEqual(["FLIP:red"]);
    expect(platypus.view(state, 0).cells[1]).toEqual({ height: 1, face: null });
    expect(firstEvent(game, take(1), null).face).toBe("FLIP:red");
  });

  test("is refused for a face-down tile", () => {
    expect(refusal(game, take(2))).toBe("You can only take a face-up tile.");
  });
});
