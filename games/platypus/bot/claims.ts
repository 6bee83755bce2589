import type { Tiles } from "../state";
import type { Known } from "./board-memory";
import type { BitsOf } from "./match-bits";

export interface Claim {
  readonly fromBoard: readonly Known[];
  readonly fromHand: Tiles;
}

/** Every tile that can be scored; null if there is no match. */
export function fullestClaim(faceUp: readonly Known[], hand: Tiles, bitsOf: BitsOf): Claim | null {
  let shown = 0;
  let matched = 0;
  for (const { face } of faceUp) {
    matched |= shown & bitsOf(face);
    shown |= bitsOf(face);
  }
  for (const face of hand) matched |= shown & bitsOf(face);
  if (matched === 0) return null;
  return {
    fromBoard: faceUp.filter(({ face }) => matched & bitsOf(face)),
    fromHand: hand.filter((face) => matched & bitsOf(face)),
  };
}

/** Claims that hold a tile back: in the hand for a later match, or on the board so that the game goes on. */
export function smallerClaims({ fromBoard, fromHand }: Claim, bitsOf: BitsOf): Claim[] {
  if (fromBoard.length + fromHand.length <= 2) return [];
  const claims = [
    ...fromBoard.map((_, index) => fullestClaim(fromBoard.toSpliced(index, 1), fromHand, bitsOf)),
    ...[...new Set(fromHand)].map((face) =>
      fullestClaim(fromBoard, fromHand.toSpliced(fromHand.indexOf(face), 1), bitsOf),
    ),
  ];
  return claims.filter((claim) => claim !== null);
}

export function withoutTiles(hand: Tiles, gone: Tiles): Tiles {
  if (gone.length === 0) return hand;
  const kept = [...hand];
  for (const face of gone) kept.splice(kept.indexOf(face), 1);
  return kept;
}
