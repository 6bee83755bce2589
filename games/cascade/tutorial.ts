import type { Tutorial } from "../engine/game";
import type { Move } from "./types";

const flip = (column: number, row: number): Move => ({ type: "flip", column, row });

export const tutorial: Tutorial<Move> = {
  rules: { height: 5, startRows: 3, target: 50, rowEveryTurns: 3, bonusMs: 120_000 },
  position: { columns: ["ABC", "BA*", "ACB", "*CA"].map((cards) => [...cards]), upcoming: [[..."ABAB"]], players: 2 },
  steps: [
    { move: flip(0, 0), advice: "Flip a card to start a chain. Press the one at the bottom left." },
    {
      move: flip(1, 1),
      advice: "A heart. Go on for as long as you find hearts. Try the middle card of the second column.",
    },
    {
      move: flip(0, 1),
      advice: "Two are worth 10, and a third would make 30. Risk it: flip the card above your first heart.",
    },
    {
      move: flip(1, 0),
      advice:
        "A bolt ended the chain, at no cost. The hearts scored, and the bolt fell to the bottom. Now watch my turn.",
    },
    { move: flip(2, 1) },
    {
      move: flip(1, 1),
      advice: "I missed, but showed you a second bolt. First, a treat: flip the top card of the second column.",
    },
    { move: flip(3, 0), advice: "A bonus card. Its twin is at the bottom right." },
    {
      move: { type: "stop" },
      advice:
        "A bonus pair shows you every card, for a few seconds in a real game. Find the three bolts, then press Done.",
    },
    { move: flip(0, 0), advice: "Your turn goes on. Flip the bolts, starting at the bottom left." },
    { move: flip(1, 0), advice: "Now the card beside it." },
    { move: flip(2, 2), advice: "And the top of the third column." },
    { move: { type: "stop" }, advice: "There are no more bolts. Stop, and take your 30 points." },
    {
      move: flip(0, 0),
      advice: "You have reached the target. A new row falls now and then; if a column is full, the game ends.",
    },
    { move: flip(2, 0) },
  ],
  farewell:
    "You won. Alone, you race a timer that drops the rows, through ten levels. Long chains are how you get there.",
};
