import { expect, test } from "vitest";
import { cascade } from "./index";
import { drawn, play, position, refusal } from "./testing/position";

const versus = (grid, rules) => position(grid, { players: 2, ...rules });

test("a turn is one chain, no clock runs, and nobody can pause", () => {
  const state = play(versus("AB CD"), "a1 @999999 b1");
  expect([state.turn, drawn(state), cascade.clock.idlePauseMs(state)]).toEqual([1, "AB CD", null]);
  expect([refusal(state, "a1", 0), refusal(state, "pause")]).toEqual([
    "It is not your turn.",
    "Only a solo run can be paused.",
  ]);
});

test("only the mover sees a reveal, and their turn goes on after it", () => {
  const state = play(versus("*AB *AC"), "a1 b1");
  const faces = (viewer) => cascade.view(state, viewer).columns.flat().filter(Boolean).length;
  expect([faces(0), faces(1), faces(null)]).toEqual([4, 0, 0]);
  expect(play(state, "@5500")).toMatchObject({ phase: "chain", turn: 0, turnsPlayed: 0 });
});

test("a row falls after every fourth turn, and overflow ends the match with the top score winning", () => {
  const miss = "a1 b1";
  expect(drawn(play(versus("A B", { upcoming: "CD" }), [miss, miss, miss].join(" ")))).toBe("A B");
  expect(drawn(play(versus("A B", { upcoming: "CD" }), [miss, miss, miss, miss].join(" ")))).toBe("AC BD");
  const over = play(versus("AAB CDE", { height: 3, rowEveryTurns: 2 }), `${miss} a1 a2 stop`);
  expect(cascade.outcome(over)).toEqual({ cause: "overflow", winners: [1] });
});

test("the target ends the match only once the last seat has moved, before a row; equal scores share the win", () => {
  const first = play(versus("AAC BBD", { target: 10, rowEveryTurns: 2 }), "a1 a2 stop");
  expect(cascade.outcome(first)).toBeNull();
  const second = play(first, "b1 b2 stop");
  expect([cascade.outcome(second), drawn(second)]).toEqual([{ cause: "target", winners: [0, 1] }, "C D"]);
});
