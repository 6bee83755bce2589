import type { Rules } from "../settings";
import type { Tiles } from "../state";
import { COLOURS, colourOf, FACES, type Face, WORDS, wordOf } from "../tiles";

// A plan counts hundreds of piles for one move, so it needs the total without `countPile`'s lists.

/** How many tiles there are of each word, then of each colour, with rainbows last. */
export type Tally = readonly number[];

const SLOTS = new Map(
  FACES.map((face) => [
    face,
    { word: WORDS.indexOf(wordOf(face)), colour: WORDS.length + COLOURS.indexOf(colourOf(face)) },
  ]),
);
const RAINBOWS = WORDS.length + COLOURS.length - 1;
const EMPTY: Tally = Array.from({ length: RAINBOWS + 1 }, () => 0);

const slotsOf = (face: Face): { word: number; colour: number } => SLOTS.get(face) ?? { word: 0, colour: 0 };

export function tallyOf(tiles: Tiles, onTopOf: Tally = EMPTY): Tally {
  if (tiles.length === 0) return onTopOf;
  const tally = onTopOf.slice();
  for (const tile of tiles) {
    const { word, colour } = slotsOf(tile);
    tally[word] = (tally[word] ?? 0) + 1;
    tally[colour] = (tally[colour] ?? 0) + 1;
  }
  return tally;
}

export function pointsOf(tally: Tally, rules: Pick<Rules, "pairPoints" | "trioPoints">): number {
  let pairs = 0;
  for (let slot = 0; slot < WORDS.length; slot++) pairs += (tally[slot] ?? 0) >> 1;
  let trios = 0;
  let rainbows = tally[RAINBOWS] ?? 0;
  for (let lacking = 0; lacking <= 2; lacking++) {
    for (let slot = WORDS.length; slot < RAINBOWS; slot++) {
      const count = tally[slot] ?? 0;
      if ((count + lacking) % 3 !== 0) continue;
      const used = rainbows >= lacking ? lacking : 0;
      rainbows -= used;
      trios += Math.floor((count + used) / 3);
    }
  }
  return pairs * rules.pairPoints + (trios + Math.floor(rainbows / 3)) * rules.trioPoints;
}
