import { openStream, shuffle } from "../engine/deal";
import { seatRange } from "./playable";
import type { Rules } from "./settings";
import { type State, startFrom } from "./state";
import { makeTileSet } from "./tile-set";

/** Deals in the order that docs/fairness.md gives. */
export function setUp(rules: Rules, seats: number, dealKey: string): State {
  const { min, max } = seatRange(rules);
  if (!Number.isInteger(seats) || seats < min || seats > max) {
    throw new RangeError(`These rules are for ${min} to ${max} players, not ${seats}.`);
  }
  const tiles = shuffle(makeTileSet(rules), openStream(dealKey, "shuffle"));
  const board = tiles.splice(0, rules.rows * rules.columns).map((tile) => [tile]);
  const hands = Array.from({ length: seats }, () => tiles.splice(0, rules.handSize));
  const decks = Array.from({ length: rules.decks }, (_, deck) =>
    tiles.filter((_, index) => index % rules.decks === deck),
  );
  return startFrom(rules, { board, hands, decks, piles: hands.map(() => []), turn: 0 }, dealKey);
}
