import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { countPile } from "./count-pile";
import { platypus } from "./index";
import { eventsSeen, opened, play, score } from "./testing/moves";
import { position, tiles } from "./testing/position";
import { colourOf, FACES, PLAIN_COLOURS } from "./tiles";

const classic = { pairPoints: 2, trioPoints: 3 };

test.each([
  ["", 0],
  ["DRAW:red DRAW:blue DRAW:green", 2],
  ["DRAW:red DRAW:blue DRAW:green DRAW:yellow", 4],
  ["DRAW:red SWAP:red TAKE:red FLIP:red", 3],
  ["DRAW:red DRAW:red TAKE:red", 5],
  ["DRAW:rainbow SWAP:rainbow TAKE:rainbow", 3],
  ["DRAW:red SWAP:green TAKE:green FLIP:blue PILE:blue STEAL:rainbow STEAL:rainbow", 8],
])("the pile [%s] is worth %i", (pile, total) => {
  expect(countPile(tiles(pile), classic).total).toBe(total);
});

test("the breakdown names each pair and trio, at pairPoints and trioPoints", () => {
  expect(countPile(tiles("DRAW:red DRAW:rainbow TAKE:red"), { pairPoints: 7, trioPoints: 10 })).toEqual({
    pairs: [{ word: "DRAW", tiles: tiles("DRAW:red DRAW:rainbow") }],
    trios: [{ colour: "red", tiles: tiles("DRAW:red TAKE:red DRAW:rainbow") }],
    pointsFromPairs: 7,
    pointsFromTrios: 10,
    total: 17,
  });
});

function mostTrios(counts, rainbows) {
  if (rainbows === 0) return counts.reduce((sum, count) => sum + Math.floor(count / 3), 0);
  return Math.max(...counts.map((count, colour) => mostTrios(counts.with(colour, count + 1), rainbows - 1)));
}

test("rainbows give as many trios as the best way of colouring them, using no tile twice", () => {
  const count = (pile, colour) => pile.filter((tile) => colourOf(tile) === colour).length;
  const piles = fc
    .array(fc.constantFrom(...FACES), { maxLength: 24, size: "max" })
    .filter((pile) => count(pile, "rainbow") <= 6);
  const property = fc.property(piles, (pile) => {
    const { trios } = countPile(pile, classic);
    const counts = PLAIN_COLOURS.map((colour) => count(pile, colour));
    expect(trios).toHaveLength(mostTrios(counts, count(pile, "rainbow")));
    const unused = [...pile];
    for (const trio of trios) {
      expect(trio.tiles.filter((tile) => [trio.colour, "rainbow"].includes(colourOf(tile)))).toHaveLength(3);
      for (const tile of trio.tiles) {
        expect(unused).toContain(tile);
        unused.splice(unused.indexOf(tile), 1);
      }
    }
  });
  fc.assert(property, { numRuns: 500, seed: 3 });
});

describe("hands", () => {
  const game = (rules) =>
    opened(position({ board: "DRAW:red  DRAW:blue", hands: ["TAKE:red FLIP:red", "SWAP:red SWAP:blue"], rules }));

  test("score nothing in Classic", () => {
    expect(platypus.scores(play(game({}), score([0, 1])))).toEqual([2, 0]);
  });

  test("join the piles at the end under handsScore", () => {
    expect(platypus.scores(play(game({ handsScore: true }), score([0, 1])))).toEqual([5, 2]);
  });

  test("stay out of public scores until then, though a scenario's report counts them", () => {
    const state = game({ handsScore: true });
    expect(platypus.scores(state)).toEqual([0, 0]);
    expect(eventsSeen(state, score([0, 1]), null)[0].points).toBe(2);
    expect(platypus.scenario.report(state).scores).toEqual([0, 2]);
  });
});
