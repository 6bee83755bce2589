import { expect, test } from "vitest";
import { countBeaten, countOf, rankOf, spreadOf } from "./ranking";

const tally = (score: number, count = 1, isForfeit = false) => ({ score, count, isForfeit });

test("equal results share a rank, and a forfeit ranks below the worst finished attempt", () => {
  const tallies = [tally(5, 2), tally(-9), tally(7, 1, true), tally(0, 1, true)];
  expect(tallies.map((result) => rankOf(tallies, result))).toEqual([1, 3, 4, 5]);
  expect(tallies.map((result) => countBeaten(tallies, result))).toEqual([3, 2, 1, 0]);
});

test("the spread has round bands on both sides of zero, and no forfeits", () => {
  expect(spreadOf([tally(-11), tally(-1, 2), tally(0), tally(9), tally(90, 1, true)])).toEqual([
    { from: -15, to: -11, count: 1 },
    { from: -10, to: -6, count: 0 },
    { from: -5, to: -1, count: 2 },
    { from: 0, to: 4, count: 1 },
    { from: 5, to: 9, count: 1 },
  ]);
  expect(spreadOf([])).toEqual([]);
});

test.each([0, 1, 7, 8, 99, 12_345, 1e9])("scores up to %d fit in eight bands, and each is counted once", (most) => {
  const bands = spreadOf([tally(0), tally(Math.floor(most / 3), 2), tally(most)]);
  expect(bands.length).toBeLessThanOrEqual(8);
  expect(countOf(bands.map(({ count }) => tally(0, count)))).toBe(4);
});
