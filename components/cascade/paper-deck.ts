import { BONUS, type Face, type Rules, TYPES } from "@/games/cascade/public";

/** How many full grids the deck could fill. What is over keeps the next row hard to guess. */
const GRIDS = 1.75;
const FEWEST_OF_A_TYPE = 4;
/** A single bonus card could never be paired. */
const FEWEST_BONUS_CARDS = 2;

interface Deck {
  readonly perType: number;
  readonly bonusCards: number;
  readonly count: number;
}

/** The site draws each card by itself, from no deck. This one has the same shares, as nearly as whole cards allow. */
export function countDeck({ columns, height, types, bonusPercent }: Rules): Deck {
  const share = bonusPercent / 100;
  const perType = Math.max(FEWEST_OF_A_TYPE, Math.ceil((GRIDS * columns * height * (1 - share)) / types));
  const bonusCards =
    share === 0 ? 0 : Math.max(FEWEST_BONUS_CARDS, Math.round((perType * types * share) / (1 - share)));
  return { perType, bonusCards, count: perType * types + bonusCards };
}

export function makeDeck(rules: Rules): Face[] {
  const { perType, bonusCards } = countDeck(rules);
  return [
    ...TYPES.slice(0, rules.types).flatMap((face) => Array<Face>(perType).fill(face)),
    ...Array<Face>(bonusCards).fill(BONUS),
  ];
}
