import { expect, test } from "vitest";
import { showEvent } from "@/games/engine/events";
import { platypus } from "@/games/platypus";
import { forRandomMatches } from "@/games/platypus/testing/random-matches";
import { gainOf, progressOf } from "./progress";

const rules = { pairPoints: 2, trioPoints: 3 };

test("progress counts only the tiles that no trio or pair has used", () => {
  const pile = ["DRAW:red", "DRAW:red", "DRAW:rainbow", "TAKE:blue", "TAKE:green", "SWAP:green", "SWAP:green"];
  const { towardsTrios, unpaired } = progressOf(pile, rules);
  expect(towardsTrios.filter(({ count }) => count > 0)).toEqual([{ colour: "blue", count: 1 }]);
  expect(unpaired).toEqual(["DRAW"]);
});

test("a rainbow that only changes trios completes nothing", () => {
  const pile = ["DRAW:blue", "DRAW:blue", "TAKE:rainbow", "TAKE:green"];
  expect(gainOf(pile, ["SWAP:red", "SWAP:red"], rules)).toEqual({ points: 2, completed: [] });
  expect(gainOf(pile, ["SWAP:green", "SWAP:green"], rules)).toEqual({ points: 5, completed: ["green"] });
});

test("the points that a button promises are those that the move earns", () => {
  let claims = 0;
  forRandomMatches(30, ({ steps }) => {
    for (const { before, events } of steps) {
      const scored = events.find(({ plain }) => plain.type === "scored");
      if (!scored) continue;
      const { faces, points } = showEvent(scored, before.turn, "shown");
      const { pile } = platypus.view(before, before.turn).seats[before.turn];
      expect(gainOf(pile, faces, before.rules).points).toBe(points);
      claims++;
    }
  });
  expect(claims).toBeGreaterThan(20);
});
