import type { MatchOn } from "../matching";
import { colourOf, FACES, type Face, PLAIN_COLOURS, WORDS, wordOf } from "../tiles";

/** Two faces match exactly when their bits overlap, so a plan can hold any set of tiles in one number. */
export type BitsOf = (face: Face) => number;

function tabulate(bitsOf: BitsOf): BitsOf {
  const table = new Map(FACES.map((face) => [face, bitsOf(face)]));
  return (face) => table.get(face) ?? 0;
}

const wordBit: BitsOf = (face) => 1 << WORDS.indexOf(wordOf(face));

/** A bit for each word in each plain colour, which fills all 32. A rainbow has its word's four. */
const faceBits: BitsOf = (face) =>
  PLAIN_COLOURS.reduce(
    (bits, colour, index) =>
      [colour, "rainbow"].includes(colourOf(face)) ? bits | (wordBit(face) << (index * WORDS.length)) : bits,
    0,
  );

export const MATCH_BITS: Readonly<Record<MatchOn, BitsOf>> = { word: tabulate(wordBit), face: tabulate(faceBits) };

export const bitsOfAll = (faces: readonly Face[], bitsOf: BitsOf): number =>
  faces.reduce((bits, face) => bits | bitsOf(face), 0);

export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** Counts a word once, in however many colours it is there. */
export const countWords = (bits: number): number =>
  countBits((bits | (bits >> 8) | (bits >> 16) | (bits >> 24)) & 0xff);
