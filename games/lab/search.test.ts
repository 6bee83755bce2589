import { expect, test } from "vitest";
import { cascade } from "../cascade";
import { faultOf } from "../input/testing/fault-of";
import { platypus } from "../platypus";
import { judge } from "./goals";
import { finish, search, simulate } from "./index";

const rules = platypus.rulesSchema.parse({});
const options = {
  rules,
  seats: 2,
  games: 30,
  strength: "sharp",
  seed: "a",
  goals: [
    { measure: "turns", min: 8, max: 18 },
    { measure: "actionShare", min: 0.45 },
  ],
  vary: [{ key: "rows", from: 2, to: 12 }, { key: "matchOn" }],
} as const;

test("a search finds rules that meet goals which the start misses, and changes only what may vary", () => {
  const { start, proposals } = finish(search(platypus, options));
  const [best] = proposals;
  expect([start.verdicts, best.verdicts]).toEqual([
    ["missed", "missed"],
    ["met", "met"],
  ]);
  expect(new Set(proposals.map((proposal) => JSON.stringify(proposal.rules))).size).toBe(3);
  for (const proposal of proposals) expect({ ...proposal.rules, rows: 6, matchOn: "word" }).toEqual(rules);

  // Its figures are those of the last round's seeds, which no earlier round used.
  expect(finish(simulate(platypus, { ...options, rules: best.rules, seed: "a/check" })).measures).toEqual(
    best.measures,
  );
});

test("a goal that is out of reach is reported as missed", () => {
  const asked = { goals: [{ measure: "turns", min: 500 }], vary: [{ key: "finishRound" }], games: 5 };
  expect(finish(search(platypus, { ...options, ...asked }))).toMatchObject({
    tried: 1,
    proposals: [{ verdicts: ["missed"] }],
  });
});

test("a figure outside a goal is near it if its interval reaches in", () => {
  const verdictAt = (value) =>
    judge({ measure: "turns", max: 20 }, { turns: { value, low: value - 1, high: value + 1 } });
  expect([20, 20.5, 22].map(verdictAt)).toEqual(["met", "near", "missed"]);
});

test.each([
  [platypus, { goals: [] }, "at least one goal"],
  [platypus, { vary: [] }, "at least one setting"],
  [platypus, { goals: [{ measure: "turns" }] }, "a least or a greatest value"],
  [platypus, { goals: [{ measure: "turns", min: 9, max: 3 }] }, "cannot be above its greatest"],
  [platypus, { goals: [{ measure: "actionShare", min: 45 }] }, "above 100%"],
  [cascade, {}, "Cascade has no actions"],
  [cascade, { seats: 1, goals: [{ measure: "seatGap", max: 0.02 }] }, "two players or more"],
])("a search that makes no sense is refused (%#)", (game, changes, cause) => {
  expect(faultOf(() => finish(search(game, { ...options, ...changes })))).toMatch(cause);
});
