import { BONUS, type Face, TYPES } from "../faces";
import { chainPoints } from "../points";
import type { Rules } from "../settings";

/** How many face-down cards of each face a player knows, and how many they do not know. */
export interface Knowledge {
  readonly counts: ReadonlyMap<Face, number>;
  readonly unknown: number;
}

/** What making this many points in the turn is worth. */
export type Payoff = (points: number) => number;

/** A longer run of lucky flips is too rare to change a choice. */
const LUCKY_FLIPS = 4;

export const facesInPlay = (rules: Rules): Face[] => [...TYPES.slice(0, rules.types), BONUS];

export const chanceOf = (face: Face, rules: Rules): number =>
  face === BONUS ? rules.bonusPercent / 100 : (1 - rules.bonusPercent / 100) / rules.types;

/** After the sight of one more card. */
export const learn = ({ counts, unknown }: Knowledge, face: Face): Knowledge => ({
  counts: new Map(counts).set(face, (counts.get(face) ?? 0) + 1),
  unknown: unknown - 1,
});

/** A guess at what a reveal brings: the largest group on the grid, and under `select` the others too. */
function revealPoints(cards: number, rules: Rules): number {
  const average = (cards - 2) * chanceOf("A", rules);
  const largest = chainPoints(Math.round(average + Math.sqrt(Math.max(0, average))), rules);
  return largest + (rules.bonusMode === "select" ? rules.types - 1 : 1) * chainPoints(Math.round(average), rules);
}

/** The expected payoff of a chain that is sure of `length` cards and then goes on among the unknown ones. */
export function chainWorth(face: Face, length: number, known: Knowledge, rules: Rules, payoff: Payoff): number {
  const chance = chanceOf(face, rules);
  if (face === BONUS) {
    const cards = [...known.counts.values()].reduce((sum, count) => sum + count, known.unknown);
    const paired = length >= 2 ? 1 : known.unknown > 0 ? chance : 0;
    return paired * payoff(chainPoints(2, rules) + revealPoints(cards, rules)) + (1 - paired) * payoff(0);
  }
  const flips = Math.min(known.unknown, LUCKY_FLIPS);
  let worth = payoff(chainPoints(length + flips, rules));
  for (let lucky = flips - 1; lucky >= 0; lucky--) {
    worth = chance * worth + (1 - chance) * payoff(chainPoints(length + lucky, rules));
  }
  return worth;
}

/** The best face to start a chain on, or null for an unknown card, whose chain then takes in the known ones. */
export function bestStart(known: Knowledge, rules: Rules, payoff: Payoff): { face: Face | null; worth: number } {
  let best: { face: Face | null; worth: number } = { face: null, worth: known.unknown > 0 ? 0 : -Infinity };
  const afterFlip = { counts: known.counts, unknown: known.unknown - 1 };
  for (const face of known.unknown > 0 ? facesInPlay(rules) : []) {
    best.worth += chanceOf(face, rules) * chainWorth(face, (known.counts.get(face) ?? 0) + 1, afterFlip, rules, payoff);
  }
  for (const [face, count] of known.counts) {
    const worth = chainWorth(face, count, known, rules, payoff);
    if (worth > best.worth) best = { face, worth };
  }
  return best;
}

/** The points that a player who knows this much can expect from a turn. */
export const turnWorth = (known: Knowledge, rules: Rules): number =>
  Math.max(0, bestStart(known, rules, (points) => points).worth);
