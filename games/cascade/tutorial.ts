import { message } from "@/messages/message";
import type { Tutorial } from "../engine/game";
import type { Move } from "./types";

const flip = (column: number, row: number): Move => ({ type: "flip", column, row });

export const tutorial: Tutorial<Move> = {
  rules: { height: 5, startRows: 3, target: 50, rowEveryTurns: 3, bonusMs: 120_000 },
  position: { columns: ["ABC", "BA*", "ACB", "*CA"].map((cards) => [...cards]), upcoming: [[..."ABAB"]], players: 2 },
  steps: [
    { move: flip(0, 0), advice: message("cascade:tutorial.firstFlip") },
    {
      move: flip(1, 1),
      advice: message("cascade:tutorial.secondFlip"),
    },
    {
      move: flip(0, 1),
      advice: message("cascade:tutorial.risk"),
    },
    {
      move: flip(1, 0),
      advice: message("cascade:tutorial.watch"),
    },
    { move: flip(2, 1) },
    {
      move: flip(1, 1),
      advice: message("cascade:tutorial.bonus"),
    },
    { move: flip(3, 0), advice: message("cascade:tutorial.twin") },
    {
      move: { type: "stop" },
      advice: message("cascade:tutorial.reveal"),
    },
    { move: flip(0, 0), advice: message("cascade:tutorial.bolts") },
    { move: flip(1, 0), advice: message("cascade:tutorial.secondBolt") },
    { move: flip(2, 2), advice: message("cascade:tutorial.thirdBolt") },
    { move: { type: "stop" }, advice: message("cascade:tutorial.stop") },
    {
      move: flip(0, 0),
      advice: message("cascade:tutorial.target"),
    },
    { move: flip(2, 0) },
  ],
  farewell: message("cascade:tutorial.farewell"),
};
