import {
  COLOURS,
  type Colour,
  colourOf,
  countPile,
  type Face,
  type Rules,
  WORDS,
  type Word,
  wordOf,
} from "@/games/platypus/public";

type Points = Pick<Rules, "pairPoints" | "trioPoints">;

/** The tiles of a scoring pile that still wait for a trio or a pair. */
export interface Progress {
  /** For each colour, 0 to 2. */
  readonly towardsTrios: readonly { readonly colour: Colour; readonly count: number }[];
  readonly unpaired: readonly Word[];
}

export function progressOf(pile: readonly Face[], rules: Points): Progress {
  const inTrios = countPile(pile, rules).trios.flatMap(({ tiles }) => tiles);
  const countOf = (tiles: readonly Face[], colour: Colour): number =>
    tiles.filter((tile) => colourOf(tile) === colour).length;
  return {
    towardsTrios: COLOURS.map((colour) => ({ colour, count: countOf(pile, colour) - countOf(inTrios, colour) })),
    unpaired: WORDS.filter((word) => pile.filter((tile) => wordOf(tile) === word).length % 2 === 1),
  };
}

/** What adding tiles to a pile earns, and the colours of the trios that it completes. */
export function gainOf(
  pile: readonly Face[],
  added: readonly Face[],
  rules: Points,
): { points: number; completed: Colour[] } {
  const before = countPile(pile, rules);
  const after = countPile([...pile, ...added], rules);
  const triosOf = ({ trios }: typeof before, colour: Colour): number =>
    trios.filter((trio) => trio.colour === colour).length;
  const grown = COLOURS.filter((colour) => triosOf(after, colour) > triosOf(before, colour));
  // A rainbow can move from one colour's trio to another's, which makes no new trio.
  return { points: after.total - before.total, completed: grown.slice(0, after.trios.length - before.trios.length) };
}
