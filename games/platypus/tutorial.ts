import type { Tutorial } from "../engine/game";
import type { Move } from "./types";

const reveal = (cell: number): Move => ({ type: "reveal", cell });
const BOARD = [
  "DRAW:red",
  "TAKE:blue",
  "DRAW:blue",
  "SWAP:green",
  "STEAL:yellow",
  "FLIP:red",
  "STEAL:red",
  "PILE:blue",
];

export const tutorial: Tutorial<Move> = {
  rules: { rows: 2, columns: 4, endAtTiles: 4 },
  position: {
    board: BOARD.map((face) => [face]),
    hands: [["FLIP:rainbow"], ["TAKE:green"]],
    decks: [["PILE:red", "TAKE:red"]],
    piles: [[], []],
    turn: 0,
  },
  steps: [
    {
      move: reveal(0),
      advice: "A turn starts with two reveals, and you are looking for equal words. Press the tile at A1.",
    },
    { move: reveal(1), advice: "A red DRAW. Remember where it lies. Now reveal B1." },
    {
      move: { type: "draw", deck: 0 },
      advice: "No match, so you may use either tile's action. Choose DRAW, and draw a tile into your secret hand.",
    },
    { move: reveal(2), advice: "You drew a TAKE. Now watch my turn closely: everybody sees every reveal." },
    { move: reveal(4) },
    { move: { type: "pass" } },
    { move: reveal(2), advice: "Did you spot my DRAW? It was at C1. Reveal it." },
    { move: reveal(0), advice: "And where was the other DRAW? Yes: A1." },
    {
      move: { type: "score", cells: [0, 2], tiles: [] },
      advice: "A match! Score it. Each pair of words is worth 2 points.",
    },
    { move: reveal(3), advice: "Scoring gives no extra turn. Mine again." },
    { move: reveal(7) },
    { move: { type: "pass" } },
    { move: reveal(1), advice: "A tile in your hand makes a match too. You hold a TAKE, and you saw one at B1." },
    { move: reveal(5), advice: "You still have a second reveal. Try your luck at B2." },
    {
      move: { type: "score", cells: [1, 5], tiles: ["FLIP:rainbow", "TAKE:red"] },
      advice: "Two matches! Score all four. Three tiles of one colour add 3 points, and a rainbow is any colour.",
    },
  ],
  farewell:
    "Three pairs and two trios: 12 points. A match ends when the board or the decks run low. That is all you need.",
};
