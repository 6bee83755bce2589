import { expect, test } from "vitest";
import { english } from "@/messages/languages";
import { cascade } from "../cascade";
import { faultOf } from "../input/testing/fault-of";
import { platypus } from "../platypus";
import { finish, sweep, translateSweep } from "./index";
import { spaceEvenly } from "./vary";

const rules = platypus.rulesSchema.parse({ rows: 3 });
const options = { rules, seats: 2, games: 10, strength: "sharp", seed: "a" } as const;
const swept = (changes, game = platypus) => translateSweep(english, finish(sweep(game, { ...options, ...changes })));

test.each([
  [3, 6, [3, 4, 5, 6]],
  [6, 3, [3, 4, 5, 6]],
  [4, 4, [4]],
  [0, 100, [0, 20, 40, 60, 80, 100]],
  [1, 12, [1, 3, 5, 7, 9, 11]],
])("from %i to %i goes in equal steps", (from, to, values) => {
  expect(spaceEvenly(from, to)).toEqual(values);
});

test("a sweep measures each value, and says why one cannot be played", () => {
  const { label, points } = swept({ setting: { key: "rows", from: 2, to: 12 } });
  expect([label, ...points.map((point) => point.label)]).toEqual(["Rows", "2", "4", "6", "8", "10", "12"]);
  expect(points[0]).toMatchObject({ rules: { rows: 2 }, games: 10, fault: null });
  expect(points[2].measures.turns.low).toBeGreaterThan(points[0].measures.turns.high);
  expect(points.at(-1)).toMatchObject({ rules: null, games: 0, fault: expect.stringContaining("Too few tiles") });
});

test("without a setting it steps through the numbers of players", () => {
  const { label, points } = swept({ games: 2 });
  expect([label, ...points.map(({ seats }) => seats)]).toEqual(["Players", 2, 3, 4, 5]);
});

test.each([
  ["finishRound", ["No", "Yes"]],
  ["words", ["As now", "Without DRAW", "With PEEK"]],
])("%s takes its own values", (key, labels) => {
  const { points } = swept({ games: 1, setting: { key } });
  expect(points.map(({ label }) => label)).toEqual(expect.arrayContaining(labels));
  expect(new Set(points.map((point) => String(point.rules[key]))).size).toBe(points.length);
});

test("a value under which games never end is marked, and leaves the others their games", () => {
  const slow = cascade.rulesSchema.parse({ types: 1, matchPoints: 1, longestScoredChain: 2 });
  const setting = { key: "target", from: 1, to: 999_998 };
  const { points } = swept({ rules: slow, games: 2, setting, mostMoves: 4000 }, cascade);
  expect(points[0]).toMatchObject({ games: 2, fault: null });
  expect(points.at(-1).fault).toMatch(/did not end/);
});

test.each([
  [{ key: "tiles" }, "cannot vary it"],
  [{ key: "hieght" }, "hieght"],
  [{ key: "rows", from: 0, to: 5 }, "Rows can only go from 1 to 12"],
])("%j is refused", (setting, cause) => {
  expect(faultOf(() => swept({ setting }))).toMatch(cause);
});
