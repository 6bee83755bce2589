import type { Rules } from "./settings";
import { colourOf, FACES, type Face, wordOf } from "./tiles";

type TileRules = Pick<Rules, "words" | "tiles" | "copiesPerColour" | "rainbowsPerWord">;

/** How many tiles have this face. */
export function countOf(rules: TileRules, face: Face): number {
  const word = wordOf(face);
  const colour = colourOf(face);
  if (!rules.words.includes(word)) return 0;
  return rules.tiles[word]?.[colour] ?? (colour === "rainbow" ? rules.rainbowsPerWord : rules.copiesPerColour);
}

/** The tiles before the shuffle. Their order is part of the deal, and does not depend on the order of `words`. */
export const makeTileSet = (rules: TileRules): Face[] =>
  FACES.flatMap((face) => Array<Face>(countOf(rules, face)).fill(face));
