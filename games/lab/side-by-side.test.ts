import { expect, test } from "vitest";
import { english } from "@/messages/languages";
import { createTranslator } from "@/messages/translator";
import { cascade } from "../cascade";
import { platypus } from "../platypus";
import { playBotMatch } from "./bot-match";
import { buildReport, compareReports, factsOfMatch, formatPoint, formatShare } from "./index";
import { estimateMean, estimateRatio, sum } from "./statistics";

const match = {
  seats: 2,
  cause: "board",
  winners: [0],
  scores: [4, 2],
  turns: 9,
  moves: { reveal: 18, score: 3, draw: 1, take: 2 },
  leadChanges: 1,
  handOvers: 1,
  levelsCleared: null,
};
const rulesWith = (words) => platypus.rulesSchema.parse({ words, copiesPerColour: 10 });
const named = (name, words, facts) => ({ name, report: buildReport(platypus, rulesWith(words), 2, facts) });
const valuesOf = ({ series }) => series.map(({ points }) => points.map((point) => point?.value ?? null));

const short = named("Short", ["DRAW", "TAKE"], [match, { ...match, turns: 10 }]);
const long = named(
  "Long",
  ["DRAW", "FLIP"],
  [{ ...match, turns: 41, moves: { reveal: 82, draw: 1 }, cause: "decks", winners: [1] }],
);
const { columns, charts } = compareReports(english, [short, named("Empty", ["DRAW", "TAKE"], []), long]);
const chart = (id) => charts.find((one) => one.id === id);

test("reports share one chart, with a series for each that has games", () => {
  expect(columns.map(({ name }) => name)).toEqual(["Short", "Long"]);
  expect(chart("wins")).toMatchObject({ fair: 0.5, series: [{ label: "Short" }, { label: "Long" }] });
  expect(valuesOf(chart("wins"))).toEqual([
    [1, 0],
    [0, 1],
  ]);
});

test("in a chart that only the second report has, its series keeps its place", () => {
  const lacking = { ...short, report: { ...short.report, charts: [] } };
  expect(compareReports(english, [lacking, long]).charts[0].series).toMatchObject([{ label: "Long", column: 1 }]);
});

test("histograms are counted again on bins that hold both", () => {
  expect(chart("length").categories).toEqual(["5–9", "10–14", "15–19", "20–24", "25–29", "30–34", "35–39", "40–44"]);
  expect(valuesOf(chart("length"))).toEqual([
    [0.5, 0.5, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 1],
  ]);
});

test("an action that one side lacks has no bar there, and an ending that it never had is zero", () => {
  expect(chart("actions").categories).toEqual(["DRAW", "TAKE", "FLIP"]);
  expect(valuesOf(chart("actions"))).toEqual([
    [1, 2, null],
    [1, null, 0],
  ]);
  expect(chart("moves").categories).toEqual(["score", "reveal"]);
  expect(valuesOf(chart("endings"))).toEqual([
    [1, 0],
    [0, 1],
  ]);
});

test("an action that is surely used in under one game in five is a warning", () => {
  const warningsAt = (uses) => {
    const facts = Array.from({ length: 400 }, (_, index) => ({
      ...match,
      winners: [index % 2],
      moves: { ...match.moves, draw: Number(index < uses) },
    }));
    return named("", ["DRAW", "TAKE"], facts).report.warnings.map(({ text }) => english(text));
  };
  expect([warningsAt(20), warningsAt(75)]).toEqual([["DRAW is seldom used: about once in 20 games."], []]);
});

test("means and shares of turns have intervals", () => {
  expect(estimateMean([2, 4, 6, 8]).high).toBeCloseTo(5 + 1.96 * Math.sqrt(20 / 3 / 4));
  expect(estimateRatio([1, 2, 3], [2, 4, 6])).toEqual({ value: 0.5, low: 0.5, high: 0.5 });
  expect(estimateRatio([2, 1, 3], [2, 4, 6]).low).toBeLessThan(0.3);
});

test.each([
  [platypus, { handsScore: true }, 3, ["pairs", "trios", "hands"]],
  [cascade, { bonusMode: "select", bonusPercent: 20 }, 2, ["chain2", "chain3", "reveal"]],
  [cascade, { levels: [{ types: 3, rowMs: 9000, speedUpPercent: 0, target: 300 }] }, 1, ["chain2", "chain5"]],
])("the points by source add up to the scores, in a replay too (%#)", async (game, changes, seats, seen) => {
  const rules = game.rulesSchema.parse(changes);
  const played = ["a", "b", "c", "d", "e"].map((seed) =>
    playBotMatch(game, { rules, seed, strengths: Array(seats).fill("sharp") }),
  );
  const sources = Object.keys(game.pointSources.names(rules));
  for (const { facts } of played) expect(sum(sources.map((id) => facts.points[id] ?? 0))).toBe(sum(facts.scores));
  expect(seen.filter((id) => played.some(({ facts }) => facts.points[id] > 0))).toEqual(seen);
  expect(await factsOfMatch(game, played[0].setUp, played[0].entries)).toEqual(played[0].facts);
});

test("figures follow the reader's language", () => {
  const german = createTranslator({ locale: "de", messages: {} });
  const share = { value: 0.512, low: 0.49, high: 0.53 };
  expect([formatShare(english, share, 1), formatShare(german, share, 1)]).toEqual(["51.2% ± 2.2", "51,2\u00a0% ± 2,2"]);
  expect(formatPoint(german, { value: 1234.56 }, "perGame")).toBe("1.234,6");
});
