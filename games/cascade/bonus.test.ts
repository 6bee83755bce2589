import { expect, test } from "vitest";
import { cascade } from "./index";
import { columns, drawn, play, position, refusal } from "./testing/position";

const revealed = (rules) => play(position("*AAB *ABC* CA", rules), "@1000 a1 b1");

test("a bonus pair scores, leaves, and shows every card until its time is up", () => {
  const state = revealed();
  expect(state.scores).toEqual([10]);
  expect(cascade.view(play(state, "@6499"), 0).columns).toEqual(columns("AAB ABC* CA"));
  expect(cascade.view(play(state, "@6500"), 0).columns.flat().filter(Boolean)).toEqual([]);
});

test("during a reveal nothing is flipped and the row timer stands still, unless the player stops it", () => {
  expect(refusal(revealed(), "a1")).toBe("No card is flipped during a reveal.");
  expect(cascade.clock.nextDeadline(play(revealed(), "@6500"))).toBe(20500);
  expect(cascade.clock.nextDeadline(play(revealed(), "@2000 stop"))).toBe(16000);
});

test("hint allows no pick", () => {
  expect(refusal(revealed(), "+a1")).toBe("Under these rules a reveal is only for looking.");
});

test("picks of one type in a row make a set, and sets score only when the reveal ends", () => {
  const picked = play(revealed({ bonusMode: "select" }), "+a1 +a2 +b1 +b3 +a3 +b2 +c2");
  expect([picked.scores, cascade.view(picked, 0).worth]).toEqual([[10], { now: 40, next: 50 }]);
  const ended = play(picked, "@6500");
  expect([drawn(ended), ended.scores]).toEqual(["- C* CA", [50]]);
});

test("a pick is final, and never a bonus card", () => {
  const state = play(revealed({ bonusMode: "select" }), "+a1");
  expect([refusal(state, "+a1"), refusal(state, "+b4")]).toEqual([
    "You have picked that card already.",
    "A bonus card cannot be picked.",
  ]);
});

test("a refill comes before the reveal, and again after it if the picks call for one", () => {
  const state = play(position("*A *", { upcoming: "AB CD", bonusMode: "select" }), "a1 b1");
  expect([drawn(state), state.phase]).toEqual(["AA B", "reveal"]);
  expect(drawn(play(state, "+a1 +a2 stop"))).toBe("C BD");
});

test("pausing ends a reveal, and its sets score", () => {
  const state = play(revealed({ bonusMode: "select" }), "+a1 +a2 pause");
  expect([state.phase, state.scores, play(state, "resume").phase]).toEqual(["paused", [20], "chain"]);
});
