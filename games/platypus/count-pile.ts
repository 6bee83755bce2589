import type { Rules } from "./settings";
import type { Tiles } from "./state";
import { colourOf, PLAIN_COLOURS, WORDS, wordOf } from "./tiles";
import type { ScoreBreakdown } from "./types";

const PAIR = 2;
const TRIO = 3;

function fullGroups(tiles: Tiles, size: number): Tiles[] {
  const groups: Tiles[] = [];
  for (let end = size; end <= tiles.length; end += size) groups.push(tiles.slice(end - size, end));
  return groups;
}

/** Reads each tile once, since every view of a match counts every pile. */
function groupBy<Key>(pile: Tiles, keyOf: (tile: Tiles[number]) => Key): (key: Key) => Tiles[number][] {
  const keys = pile.map(keyOf);
  return (key) => pile.filter((_, index) => keys[index] === key);
}

function findPairs(pile: Tiles): ScoreBreakdown["pairs"] {
  const ofWord = groupBy(pile, wordOf);
  return WORDS.flatMap((word) => fullGroups(ofWord(word), PAIR).map((tiles) => ({ word, tiles })));
}

/** Rainbows go first to the colours that lack the fewest tiles for one more trio, which gives the most trios. */
function findTrios(pile: Tiles): ScoreBreakdown["trios"] {
  const ofColour = groupBy(pile, colourOf);
  const rainbows = ofColour("rainbow");
  const colours = PLAIN_COLOURS.map((colour) => ({ colour, tiles: ofColour(colour) }));
  for (const lacking of [1, 2]) {
    for (const { tiles } of colours) {
      const isCompleted = (tiles.length + lacking) % TRIO === 0 && rainbows.length >= lacking;
      if (isCompleted) tiles.push(...rainbows.splice(0, lacking));
    }
  }
  return [...colours, { colour: "rainbow" as const, tiles: rainbows }].flatMap(({ colour, tiles }) =>
    fullGroups(tiles, TRIO).map((trio) => ({ colour, tiles: trio })),
  );
}

export function countPile(pile: Tiles, rules: Pick<Rules, "pairPoints" | "trioPoints">): ScoreBreakdown {
  const pairs = findPairs(pile);
  const trios = findTrios(pile);
  const pointsFromPairs = pairs.length * rules.pairPoints;
  const pointsFromTrios = trios.length * rules.trioPoints;
  return { pairs, trios, pointsFromPairs, pointsFromTrios, total: pointsFromPairs + pointsFromTrios };
}
