import type { Choices, Move } from "@/games/platypus/types";

export type Policy = (choices: Choices) => Move;

const anyOf = <Item>(items: readonly Item[]): Item => items[Math.floor(Math.random() * items.length)] as Item;

/** A player with no memory, who scores when they can and otherwise uses an action. */
export const playToWin: Policy = ({ reveal, score: [claim], draw, swap, flip, pile, steal, take }) => {
  if (reveal.length > 0) return { type: "reveal", cell: anyOf(reveal) };
  if (claim) return { type: "score", cells: claim.cells, tiles: claim.tiles };
  if (take) return { type: "take", cell: anyOf(take.cells) };
  if (draw) return { type: "draw", deck: anyOf(draw.decks) };
  if (flip) return { type: "flip", cell: anyOf(flip.cells) };
  if (pile) return { type: "pile", deck: anyOf(pile.decks), cell: anyOf(pile.cells) };
  if (swap) return { type: "swap", cell: anyOf(swap.cells), tile: anyOf(swap.tiles) };
  if (steal) return { type: "steal", seat: anyOf(steal.seats) };
  return { type: "pass" };
};

/** Leaves the board as it is, so that a late move differs from an early one only in the history behind it. */
export const alwaysPass: Policy = ({ reveal }) =>
  reveal.length > 0 ? { type: "reveal", cell: anyOf(reveal) } : { type: "pass" };
