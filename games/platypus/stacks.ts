import type { Tiles } from "./state";
import type { Face } from "./tiles";

// The board, the decks, the hands and the scoring piles are all lists of lists of tiles.
type Stacks = readonly Tiles[];

export const topOf = (stacks: Stacks, index: number): Face | undefined => stacks[index]?.at(-1);

export const countTiles = (stacks: Stacks): number => stacks.reduce((sum, stack) => sum + stack.length, 0);

/** The indexes of the stacks that hold a tile. */
export function occupied(stacks: Stacks): number[] {
  const indexes: number[] = [];
  for (let index = 0; index < stacks.length; index++) if (stacks[index]?.length) indexes.push(index);
  return indexes;
}

const change = (stacks: Stacks, index: number, changed: (stack: Tiles) => Tiles): Stacks =>
  stacks.with(index, changed(stacks[index] ?? []));

export const removeTop = (stacks: Stacks, index: number): Stacks =>
  change(stacks, index, (stack) => stack.slice(0, -1));

export const putOnTop = (stacks: Stacks, index: number, ...tiles: Tiles): Stacks =>
  change(stacks, index, (stack) => [...stack, ...tiles]);

export const addToHand = (hands: Stacks, seat: number, tile: Face): Stacks =>
  change(hands, seat, (hand) => [...hand, tile].sort());

/** Null if the hand does not hold each tile as often as it is named. */
export function removeFromHand(hands: Stacks, seat: number, tiles: Tiles): Stacks | null {
  const hand = [...(hands[seat] ?? [])];
  for (const tile of tiles) {
    if (!hand.includes(tile)) return null;
    hand.splice(hand.indexOf(tile), 1);
  }
  return hands.with(seat, hand);
}
