import { expect, test } from "vitest";
import { cascade } from "./index";
import { chainPoints } from "./points";
import { drawn, play, position, refusal } from "./testing/position";

test("chains are worth 10, 30, 50, 90, 170; they scale, and stop growing at the longest scored", () => {
  const classic = cascade.rulesets[0].rules;
  expect([1, 2, 3, 4, 5, 6].map((length) => chainPoints(length, classic))).toEqual([0, 10, 30, 50, 90, 170]);
  expect([20, 21, 96].map((length) => chainPoints(length, classic))).toEqual([2621450, 2621450, 2621450]);
  expect(chainPoints(4, { ...classic, matchPoints: 3 })).toBe(15);
  const listed = { ...classic, longestScoredChain: 2, chainPoints: [0, 7, 5] };
  expect([1, 2, 3, 4, 50].map((length) => chainPoints(length, listed))).toEqual([0, 0, 7, 5, 5]);
});

test("the odd card ends a chain, costs nothing and turns back; the cards above the chain fall", () => {
  const state = play(position("ABC AAD BC CD"), "a1 b1 b2 a2");
  expect([drawn(state), state.scores, state.chain]).toEqual(["BC D BC CD", [30], []]);
});

test("a lone card turns back", () => {
  const state = play(position("AB CD"), "a1 b1");
  expect([drawn(state), state.scores, state.chain]).toEqual(["AB CD", [0], []]);
});

test("a chain can be stopped from two cards on", () => {
  const start = position("AB AC");
  expect(refusal(play(start, "a1"), "stop")).toBe("A chain can be stopped once it holds two cards.");
  expect(play(start, "a1 b1 stop").scores).toEqual([10]);
});

test("a chain ends when no face-down card is left, and a row falls at once", () => {
  const state = play(position("AA A", { upcoming: "BC", rowMs: 10000, speedUpPercent: 10 }), "@4000 a1 a2 b1");
  expect([drawn(state), state.scores, cascade.clock.nextDeadline(state)]).toEqual(["B C", [30], 13000]);
});

test("as many cards as columns need no refill", () => {
  expect(drawn(play(position("ABC A"), "a1 b1 stop"))).toBe("BC -");
});

test("a bonus card is odd in any other chain, and any other card is odd in its own", () => {
  expect(play(position("AA* BC"), "a1 a2 a3")).toMatchObject({ phase: "chain", scores: [10] });
  expect(play(position("*A *C"), "a1 a2")).toMatchObject({ phase: "chain", scores: [0], chain: [] });
});

test("a card that is up, or not there, cannot be flipped", () => {
  const state = play(position("AB A"), "a1");
  expect(["a1", "b2", "c1"].map((word) => refusal(state, word))).toEqual([
    "That card is face up already.",
    "There is no card there.",
    "There is no card there.",
  ]);
});

test("the view says what a chain is worth, and what one more card would bring", () => {
  expect(cascade.view(play(position("AAA BC"), "a1 a2 a3"), 0).worth).toEqual({ now: 30, next: 50 });
});
