import { colourOf, type Face, wordOf } from "./tiles";

/** What two tiles must share to match: the word, or the word and the colour. */
export type MatchOn = "word" | "face";

export function isMatch(a: Face, b: Face, matchOn: MatchOn): boolean {
  if (wordOf(a) !== wordOf(b)) return false;
  return matchOn === "word" || a === b || colourOf(a) === "rainbow" || colourOf(b) === "rainbow";
}

/** A tile that spoils a claim: one from the board that matches no other, or one from the hand that matches none from the board. */
export function findUnmatched(
  fromBoard: readonly Face[],
  fromHand: readonly Face[],
  matchOn: MatchOn,
): Face | undefined {
  const matchesNone = (face: Face, others: readonly Face[]): boolean =>
    !others.some((other) => isMatch(face, other, matchOn));
  return (
    fromHand.find((face) => matchesNone(face, fromBoard)) ??
    fromBoard.find((face, index) => matchesNone(face, [...fromBoard.toSpliced(index, 1), ...fromHand]))
  );
}
