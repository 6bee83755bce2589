import { message } from "@/messages/message";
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
      advice: message("platypus:tutorial.firstReveal"),
    },
    { move: reveal(1), advice: message("platypus:tutorial.secondReveal") },
    {
      move: { type: "draw", deck: 0 },
      advice: message("platypus:tutorial.draw"),
    },
    { move: reveal(2), advice: message("platypus:tutorial.watch") },
    { move: reveal(4) },
    { move: { type: "pass" } },
    { move: reveal(2), advice: message("platypus:tutorial.recall") },
    { move: reveal(0), advice: message("platypus:tutorial.recallOther") },
    {
      move: { type: "score", cells: [0, 2], tiles: [] },
      advice: message("platypus:tutorial.score"),
    },
    { move: reveal(3), advice: message("platypus:tutorial.coachAgain") },
    { move: reveal(7) },
    { move: { type: "pass" } },
    { move: reveal(1), advice: message("platypus:tutorial.hand") },
    { move: reveal(5), advice: message("platypus:tutorial.luck") },
    {
      move: { type: "score", cells: [1, 5], tiles: ["FLIP:rainbow", "TAKE:red"] },
      advice: message("platypus:tutorial.scoreAll"),
    },
  ],
  farewell: message("platypus:tutorial.farewell"),
};
