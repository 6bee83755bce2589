import { expect, test } from "vitest";
import { english } from "@/messages/languages";
import { createLuck } from "../bots/luck";
import { cascade } from "../cascade";
import { platypus } from "../platypus";
import { keepFacts } from "./facts";
import { histogram, tally } from "./histogram";
import { buildReport } from "./report";
import { estimateShare } from "./statistics";
import { translateReport } from "./translate-report";

const rules = platypus.rulesSchema.parse({ words: ["DRAW", "TAKE"], copiesPerColour: 10 });
const moves = { score: 3, draw: 1, take: 2 };
const match = {
  seats: 2,
  cause: "board",
  winners: [0],
  scores: [4, 2],
  turns: 9,
  moves,
  leadChanges: 1,
  handOvers: 1,
  levelsCleared: null,
};
const many = (count, changes) => Array.from({ length: count }, () => ({ ...match, ...changes }));
const warningsOf = (facts, seats = 2) =>
  buildReport(platypus, rules, seats, facts).warnings.map(({ text }) => english(text));
const even = (changes) => [...many(100, changes), ...many(100, { ...changes, winners: [1] })];

test("a shared win is split, and matches with other seat counts are left out", () => {
  const facts = [match, { ...match, winners: [0, 1], turns: 12, cause: "decks" }, { ...match, seats: 3 }];
  expect(buildReport(platypus, rules, 2, facts)).toMatchObject({
    games: 2,
    winsBySeat: [0.75, 0.25],
    meanTurns: 10.5,
    meanScore: 3,
    endCauses: { board: 1, decks: 1 },
  });
});

test("a report of no matches is plain JSON with no warning", () => {
  const report = buildReport(platypus, rules, 2, []);
  expect([JSON.parse(JSON.stringify(report)), report.warnings]).toEqual([report, []]);
});

test("intervals are Wilson's", () => {
  expect(estimateShare(8, 10)).toEqual({ value: 0.8, low: expect.closeTo(0.49, 2), high: expect.closeTo(0.943, 3) });
});

test("a histogram has equal bars, empty ones included", () => {
  expect(histogram([tally([3, 3, 4, 6])])).toMatchObject({
    categories: ["3", "4", "5", "6"],
    shares: [[0.5, 0.25, 0, 0.25].map((value) => ({ value }))],
  });
  expect(histogram([tally([0, 99])]).categories.at(-1)).toBe("90–99");
});

test("the lead changes when another player leads alone, and not at a tie", () => {
  const game = {
    ...platypus,
    pointSources: undefined,
    scores: ({ scores }) => scores,
    turnsPlayed: ({ turns }) => turns,
    turn: () => 0,
  };
  const keeper = keepFacts(game, 2);
  const plays = ["2 0", "2 2", "4 2", "4 4", "4 6", "8 6"].map((scores, index) => ({
    state: { scores: scores.split(" ").map(Number), turns: index + 1 },
  }));
  for (const play of plays) keeper.note({ move: { type: "score" } }, { state: play, events: [] });
  expect(keeper.facts(plays.at(-1))).toMatchObject({ leadChanges: 2, turns: 6, moves: { score: 6 } });
});

test("an edge is a warning only when the sample is large enough", () => {
  const sample = (size) => [...many(55 * size), ...many(45 * size, { winners: [1] })];
  expect(warningsOf(sample(20))).toEqual(["Seat 1 wins 55% ± 2; an even share is 50%."]);
  expect(warningsOf(sample(2))).toEqual([]);
});

test("fair samples seldom give a warning, even with five seats to test", () => {
  const warned = Array.from({ length: 200 }, (_, seed) => {
    const luck = createLuck(String(seed));
    const facts = many(300, { seats: 5 }).map((fact, index) => ({ ...fact, winners: [Math.floor(5 * luck(index))] }));
    return warningsOf(facts, 5).length > 0;
  });
  expect(warned.filter(Boolean).length).toBeLessThanOrEqual(10);
  expect(warningsOf(even())).toEqual([]);
});

test("stalemates, an unused move and a level that nobody clears are warnings", () => {
  expect(warningsOf([...even(), ...even({ cause: "stalemate" })])).toEqual(["50% ± 5 of games end in a stalemate."]);
  expect(warningsOf(even({ moves: { score: 1, draw: 1 } }))).toEqual(['Nobody used the move "take" in 200 games.']);
  const runs = many(100, { seats: 1, winners: [], moves: { flip: 1 }, levelsCleared: 3 });
  expect(translateReport(english, buildReport(cascade, cascade.rulesets[0].rules, 1, runs))).toMatchObject({
    winsBySeat: [1],
    warnings: [{ text: "Nobody cleared level 4 in 100 runs." }],
  });
});
