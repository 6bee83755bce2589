import { makeDealKey } from "../../engine/deal";
import { platypus } from "../index";

export const tiles = (text) => text.split(/\s+/).filter(Boolean);

/** Cells are apart by spaces, a stack is written bottom/top, and a dot is an empty cell. */
export const board = (text) => tiles(text).map((stack) => (stack === "." ? [] : stack.split("/")));

/** A position drawn as text. Unless `rules` say otherwise, a small board does not end the game until it is empty. */
export function position({
  board: drawn,
  hands = ["", ""],
  decks = ["PILE:green PILE:yellow"],
  piles = hands.map(() => ""),
  turn = 0,
  rules = {},
  seed = "",
}) {
  return platypus.scenario.start(
    platypus.scenario.rulesSchema.parse({ endAtTiles: 0, ...rules }),
    { board: board(drawn), hands: hands.map(tiles), decks: decks.map(tiles), piles: piles.map(tiles), turn },
    makeDealKey(seed, []),
  );
}
