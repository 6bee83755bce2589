import { expect, test } from "vitest";
import { alignTurns } from "./align-turns";

test("turns begin together, and a replay that has ended waits at its last frame", () => {
  const { steps, turnStarts } = alignTurns([
    { length: 4, turnStarts: [0, 3] },
    { length: 7, turnStarts: [2, 5] },
  ]);
  expect(steps.map((frames) => frames.join(""))).toEqual(["00", "11", "21", "32", "33", "34", "35", "36"]);
  expect(turnStarts).toEqual([0, 3, 6]);
});
