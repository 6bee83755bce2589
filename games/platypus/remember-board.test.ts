import { expect, test } from "vitest";
import { showEvent } from "../engine/events";
import { rememberBoard } from "./public";
import { eventsSeen, pile, play, reveal, score, swap, take } from "./testing/moves";
import { position } from "./testing/position";
import { forRandomMatches, viewersOf } from "./testing/random-matches";

const game = position({ board: "PILE:red  SWAP:red  TAKE:red  DRAW:red", hands: ["FLIP:blue", "DRAW:blue"] });

function remembered(moves, viewer) {
  const events = moves.flatMap((move, index) => eventsSeen(play(game, ...moves.slice(0, index)), move, viewer));
  return rememberBoard(events, 4);
}

test("a swap is remembered by the swapper and wipes the cell for the others", () => {
  const moves = [reveal(0), reveal(1), swap(0, "FLIP:blue")];
  expect(remembered(moves, 0)).toEqual(["FLIP:blue", "SWAP:red", null, null]);
  expect(remembered(moves, 1)).toEqual([null, "SWAP:red", null, null]);
});

test("a buried tile is known again once it is uncovered", () => {
  const burying = [reveal(0), reveal(1), pile(0, 1)];
  expect(remembered(burying, 0)).toEqual(["PILE:red", null, null, null]);
  expect(remembered([...burying, reveal(1), reveal(2), take(1)], 0)).toEqual([
    "PILE:red",
    "SWAP:red",
    "TAKE:red",
    null,
  ]);
});

test("a scored tile is gone", () => {
  const moves = [reveal(0), reveal(2), take(2), reveal(1), reveal(3), score([3], "DRAW:blue")];
  expect(remembered(moves, null)).toEqual(["PILE:red", "SWAP:red", null, null]);
});

test("memory is never wrong, and always holds the tiles that are face up", () => {
  forRandomMatches(60, ({ start, steps }) => {
    for (const viewer of viewersOf(start)) {
      const seen = [];
      for (const { after, events } of steps) {
        seen.push(...events.map((event) => showEvent(event, viewer, "shown")));
        const mistakes = rememberBoard(seen, start.board.length).filter((face, cell) =>
          face === null ? after.faceUp.includes(cell) : face !== after.board[cell].at(-1),
        );
        expect(mistakes).toEqual([]);
      }
    }
  });
});
