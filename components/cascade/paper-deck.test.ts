import { expect, test } from "vitest";
import { rulesSchema } from "@/games/cascade/settings";
import { countDeck, makeDeck } from "./paper-deck";

test("Classic has 11 cards of each of its five types, and 5 bonus cards", () => {
  expect(makeDeck(rulesSchema.parse({})).join("")).toBe(`${[..."ABCDE"].map((face) => face.repeat(11)).join("")}*****`);
});

test("every deck fills its grid to the top, can pair its bonus cards, and takes at most six sheets", () => {
  for (const [columns, height] of [
    [2, 1],
    [3, 5],
    [4, 8],
    [8, 12],
  ]) {
    for (let types = 1; types <= 12; types++) {
      for (const bonusPercent of [0, 1, 8, 33, 50]) {
        const rules = rulesSchema.parse({ columns, height, startRows: 1, types, bonusPercent });
        const { count, bonusCards } = countDeck(rules);
        expect(makeDeck(rules)).toHaveLength(count);
        expect(count).toBeGreaterThan(columns * height);
        expect(count).toBeLessThanOrEqual(6 * 32);
        if (bonusPercent === 0) expect(bonusCards).toBe(0);
        else expect(Math.abs(bonusCards - Math.max(2, (count * bonusPercent) / 100))).toBeLessThan(1);
      }
    }
  }
});
