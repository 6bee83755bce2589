import { expect, test } from "vitest";
import { cascade } from "../cascade";
import { faultOf } from "../input/testing/fault-of";
import { STEEPEST_RISE } from "./fit-targets";
import { finish, proposeTargets } from "./index";

const level = { types: 5, rowMs: 5000, speedUpPercent: 5, target: 60 };
const withLevels = (...levels) => cascade.rulesSchema.parse({ levels });
const propose = (changes) =>
  finish(
    proposeTargets(cascade, {
      rules: withLevels(level, level),
      strength: "casual",
      rates: [0.8, 0.4],
      seed: "a",
      ...changes,
    }),
  );

function expectProgression(levels) {
  for (const [index, { target }] of levels.slice(1).entries()) {
    expect(target).toBeGreaterThan(levels[index].target);
    expect(target).toBeLessThanOrEqual(STEEPEST_RISE * levels[index].target);
  }
}

test("proposed targets rise, and meet the clear rates in fresh runs", () => {
  const { rules, levels, cutShort } = propose({});
  expectProgression(levels);
  expect(cascade.levels.targets(cascade.rulesSchema.parse(rules))).toEqual(levels.map(({ target }) => target));
  for (const { asked, achieved } of levels) expect(Math.abs(achieved.value - asked)).toBeLessThan(0.12);
  expect([cutShort, ...levels.map(({ reachable }) => reachable)]).toEqual([false, true, true]);
});

// Fitted one by one, these levels get targets such as 150, 200, 750, 510, 230 … 70.
test("Classic's levels get a progression, and the reasons why none gives evenly falling rates", () => {
  const { rules } = cascade.rulesets[0];
  const rates = rules.levels.map((_, index) => 0.95 - 0.085 * index);
  const { levels } = propose({ rules, rates, runs: 15 });
  expectProgression(levels);
  expect([levels[3].obstacle, levels[8].obstacle]).toEqual(["tooEasy", "tooHard"]);
});

test("a level that these bots never lose is named as such, and keeps its target", () => {
  const { levels } = propose({
    rules: withLevels({ ...level, rowMs: 600_000 }),
    rates: [0.5],
    runs: 5,
    strength: "perfect",
  });
  expect(levels).toMatchObject([{ target: 60, reachable: false, obstacle: "neverLost", achieved: { value: 1 } }]);
});

test.each([
  [[0.5], "each of the 2 levels"],
  [[0.5, 0.6], "cannot be above level 1's"],
  [[1.5, 0.6], "at most 100%"],
])("the rates %j are refused", (rates, cause) => {
  expect(faultOf(() => propose({ rates }))).toMatch(cause);
});
