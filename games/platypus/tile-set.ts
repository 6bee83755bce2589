import type { Rules } from "./settings";
import { colourOf, FACES, type Face, wordOf } from "./tiles";

/** The tiles before the shuffle. Their order is part of the deal, and does not depend on the order of `words`. */
export function makeTileSet(rules: Rules): Face[] {
  return FACES.filter((face) => rules.words.includes(wordOf(face))).flatMap((face) =>
    Array<Face>(colourOf(face) === "rainbow" ? rules.rainbowsPerWord : rules.copiesPerColour).fill(face),
  );
}
