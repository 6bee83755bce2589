import type { Strength } from "../bots/strengths";
import { type Highlights, type Memory, type Review, recallOf } from "../review/public";
import { BADGES, type Badge } from "./public";

/** One person's part in a finished match. */
export interface Performance {
  readonly review: Review;
  readonly seat: number;
  /** They won alone, against opponents who all stayed to the end. */
  readonly hasWon: boolean;
  /** For each seat: its bot's strength, or null for a person. */
  readonly bots: readonly (Strength | null)[];
}

type Facts = Performance & Memory & Highlights & { readonly recall: number; readonly opponents: readonly Memory[] };

/** Fewer matches than this say little about a share. */
const FAIR_SAMPLE = 8;

function trailedAtHalfTime({ review: { scores }, seat }: Facts): boolean {
  const half = (scores.at(-1)?.turn ?? 0) / 2;
  const then = scores.findLast(({ turn }) => turn <= half)?.scores ?? [];
  return (then[seat] ?? 0) < Math.max(...then);
}

function equalledStrongBot({ review, bots, recall }: Facts): boolean {
  return review.seats.some(
    (memory, seat) =>
      (bots[seat] === "sharp" || bots[seat] === "perfect") && recall >= (recallOf(memory) ?? Number.POSITIVE_INFINITY),
  );
}

// Each is earned within one match, so that no number of matches can stand in for remembering.
const TESTS: Readonly<Record<Badge, (facts: Facts) => boolean>> = {
  firstSpark: ({ fromMemory }) => fromMemory >= 3,
  onARoll: ({ streak }) => streak >= 5,
  longMemory: ({ best }) => (best?.age ?? 0) >= 8,
  sharpEye: ({ fromMemory, recall }) => fromMemory >= FAIR_SAMPLE && recall >= 0.8,
  mapmaker: ({ map }) => map.filter(({ hits }) => hits > 0).length >= 12,
  noLuckNeeded: ({ hasWon, fromMemory, byLuck, opponents }) =>
    hasWon && fromMemory >= 3 && opponents.some((opponent) => opponent.byLuck > byLuck),
  chainMaker: ({ mostInTurn }) => mostInTurn >= 4,
  comeback: (facts) => facts.hasWon && facts.recall >= 0.6 && trailedAtHalfTime(facts),
  unbrokenThread: ({ streak }) => streak >= 15,
  timeCapsule: ({ best }) => (best?.age ?? 0) >= 16,
  flawless: ({ fromMemory, missed }) => fromMemory >= FAIR_SAMPLE && missed === 0,
  ravensEqual: (facts) => facts.fromMemory >= FAIR_SAMPLE && equalledStrongBot(facts),
};

export function badgesFor(performance: Performance): Badge[] {
  const { review, seat } = performance;
  const memory = review.seats[seat];
  const highlights = review.highlights[seat];
  if (!memory || !highlights) return [];
  const opponents = review.seats.filter((_, other) => other !== seat);
  const facts = { ...performance, ...memory, ...highlights, recall: recallOf(memory) ?? 0, opponents };
  return BADGES.filter((badge) => TESTS[badge](facts));
}
