import { describe, expect, test } from "vitest";
import { games } from "../index";
import { applyEntry, standingOf } from "./play";

describe.each(games)("leaving a match of $title", (game) => {
  const start = (seats, people = [...Array(seats).keys()]) => ({
    state: game.setUp(game.rulesets[0].rules, seats, "00"),
    people,
    departures: [],
  });
  const leave = (play, by, type = "resign") => applyEntry(game, play, { by, at: 0, move: { type } });

  test("of two players, the other wins, whoever is to move", () => {
    expect(standingOf(game, leave(start(2), 1).state)).toEqual({ cause: "resign", winners: [0], ranks: [1, 2] });
    expect(standingOf(game, leave(start(2), 0, "timeout").state)).toEqual({
      cause: "timeout",
      winners: [1],
      ranks: [2, 1],
    });
  });

  test("with more seats it goes on until no person is left, and the first to leave ranks last", () => {
    const oneGone = leave(start(3, [0, 2]), 2).state;
    expect(standingOf(game, oneGone)).toBeNull();
    expect([leave(oneGone, 2).ok, leave(oneGone, 1).ok]).toEqual([false, false]);
    const bothGone = leave(oneGone, 0).state;
    expect(standingOf(game, bothGone)).toEqual({ cause: "resign", winners: [1], ranks: [2, 1, 3] });
    expect(leave(bothGone, 1)).toEqual({ ok: false, reason: { key: "illegal:gameOver" } });
  });
});
