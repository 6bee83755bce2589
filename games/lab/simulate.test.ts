import { expect, test } from "vitest";
import { english } from "@/messages/languages";
import { cascade } from "../cascade";
import { faultOf } from "../input/testing/fault-of";
import { platypus } from "../platypus";
import { checkEnding, finish, simulate, translateReport } from "./index";

const classic = { rules: platypus.rulesets[0].rules, seats: 2, games: 30, seed: "a" };
const chartOf = (report, id) => translateReport(english, report).charts.find((chart) => chart.id === id);
const level = { types: 5, rowMs: 5000, speedUpPercent: 5, target: 60 };
const twoLevels = cascade.rulesSchema.parse({ levels: [level, { ...level, types: 7 }] });

test("a seed repeats its report, which is plain JSON and shows all six actions in use", () => {
  const report = finish(simulate(platypus, classic));
  expect(JSON.parse(JSON.stringify(finish(simulate(platypus, classic))))).toEqual(report);
  expect(finish(simulate(platypus, { ...classic, seed: "b" })).meanScore).not.toBe(report.meanScore);
  expect(report).toMatchObject({ games: 30, cutShort: false });
  const { categories, series } = chartOf(report, "actions");
  expect(categories.filter((_, index) => series[0].points[index].value > 0)).toEqual(
    expect.arrayContaining(["DRAW", "SWAP", "FLIP", "PILE", "STEAL", "TAKE"]),
  );
});

test("progress rises to 1", () => {
  const progress = [...simulate(platypus, { ...classic, games: 4, comparisonGames: 1 })];
  expect(progress).toEqual([1, 2, 3, 4, 5, 6, 7, 8].map((games) => games / 8));
});

test("the bound on moves is kept, shared among the batches, and reported", () => {
  const report = finish(simulate(platypus, { ...classic, comparisonGames: 30, mostMoves: 1500 }));
  expect(report).toMatchObject({ movesPlayed: 1500, cutShort: true, warnings: [{ kind: "cutShort" }] });
  expect(report.games).toBeLessThan(10);
  for (const { low, high } of chartOf(report, "strengths").series[0].points) expect(high - low).toBeLessThan(1);
});

test("a game that would all but never end is stopped", () => {
  const rules = cascade.rulesSchema.parse({ types: 1, matchPoints: 1, longestScoredChain: 2, target: 1_000_000 });
  const report = finish(simulate(cascade, { rules, seats: 2, games: 1, seed: "a" }));
  expect(report).toMatchObject({ movesPlayed: 10_000, cutShort: true, endCauses: { unfinished: 1 } });
});

test("rules under which memory cannot help are a warning", () => {
  const kinds = (changes) => {
    const rules = cascade.rulesSchema.parse({ ...changes, target: 30 });
    const report = finish(simulate(cascade, { rules, seats: 2, games: 1, seed: "a", comparisonGames: 250 }));
    return report.warnings.map(({ kind }) => kind);
  };
  expect(kinds({ types: 1, bonusPercent: 0, startRows: 1 })).toEqual(["memory"]);
  expect(kinds({})).toEqual([]);
});

test("solo runs are compared by the levels that each strength clears", () => {
  const report = finish(simulate(cascade, { rules: twoLevels, seats: 1, games: 1, seed: "a", comparisonGames: 30 }));
  const [novice, , , perfect] = chartOf(report, "levelsByStrength").series;
  expect(perfect.points[1].low).toBeGreaterThan(novice.points[1].high);
});

test.each([
  [{ seats: 6 }, "seats must be a whole number from 2 to 5"],
  [{ games: 0 }, "games must be a whole number from 1"],
  [{ comparisonGames: 0.5 }, "to compare strengths must be"],
])("%j is refused", (changes, cause) => {
  expect(faultOf(() => finish(simulate(platypus, { ...classic, ...changes })))).toMatch(cause);
});

test.each([
  ["2 bots", { types: 1, matchPoints: 1, longestScoredChain: 2, target: 1_000_000 }],
  [
    "a solo bot",
    {
      matchPoints: 1,
      longestScoredChain: 2,
      levels: [{ ...level, rowMs: 600_000, speedUpPercent: 0, target: 1_000_000 }],
    },
  ],
])("rules that %s cannot finish get a warning", (who, changes) => {
  expect(english(finish(checkEnding(cascade, cascade.rulesSchema.parse(changes))))).toMatch(
    new RegExp(`may never end: ${who} w\\w+ still playing after 10,000 moves`),
  );
});

test.each([platypus, cascade])("no ruleset that comes with $title gets that warning", (game) => {
  for (const { rules } of game.rulesets) expect(finish(checkEnding(game, rules))).toBeNull();
});

test("actions are counted by word and as a share of all turns, and every turn but the last is a hand-over", () => {
  const { actionShare, actionsPerGame, meanTurns, meanHandOvers } = finish(simulate(platypus, classic));
  expect(Object.keys(actionsPerGame)).toEqual(classic.rules.words);
  expect(actionShare).toBeGreaterThan(0.1);
  expect(actionShare * meanTurns).toBeCloseTo(Object.values(actionsPerGame).reduce((a, b) => a + b));
  expect(meanHandOvers).toBeCloseTo(meanTurns - 1);
});
