import type { PairingResult } from "@/server/platform/db/generated/enums";

// Everything in this folder is pure. Entrants are numbers from 0, which the season draws by lot at its start.

/** Two entrants who are to meet, or one who has a bye. `first` moves first. */
export interface Fixture {
  readonly slot: number;
  readonly first: number;
  readonly second: number | null;
}

export interface Pairing extends Fixture {
  readonly round: number;
  /** From 0. A replay has the next one. */
  readonly leg: number;
  readonly matchId: string | null;
  readonly result: PairingResult | null;
  readonly forfeited: readonly number[];
}

export interface Decision {
  readonly result: PairingResult;
  readonly forfeited: number[];
}

export interface Standing {
  readonly entrant: number;
  /** From 1. Those whom nothing separates share one. */
  readonly rank: number;
  readonly points: number;
  /** Sonneborn-Berger, in a league. */
  readonly tieBreak: number | null;
  readonly played: number;
  readonly won: number;
}

export const POINTS = { win: 2, tie: 1 } as const;

export const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

export const sidesOf = ({ first, second }: Fixture): number[] => (second === null ? [first] : [first, second]);

export const winnerOf = ({ result, first, second }: Pairing): number | null =>
  result === "firstWon" ? first : result === "secondWon" ? second : null;

export function pointsFor(pairing: Pairing, entrant: number): number {
  if (pairing.result === "tie" || pairing.result === "unplayed") return POINTS.tie;
  return winnerOf(pairing) === entrant ? POINTS.win : 0;
}

/** The result if one of the two is absent, or both are. Null if both are there. */
export function forfeit(fixture: Fixture, isAbsent: (entrant: number) => boolean): Decision | null {
  const forfeited = sidesOf(fixture).filter(isAbsent);
  if (forfeited.length === 0) return null;
  if (forfeited.length === 2) return { result: "bothLost", forfeited };
  return { result: forfeited[0] === fixture.first ? "secondWon" : "firstWon", forfeited };
}

/** Only the last leg of each fixture counts. */
export function lastLegs<Leg extends Pairing>(pairings: readonly Leg[]): Leg[] {
  const last = new Map<string, Leg>();
  for (const pairing of pairings) {
    const key = `${pairing.round}:${pairing.slot}`;
    if (pairing.leg >= (last.get(key)?.leg ?? 0)) last.set(key, pairing);
  }
  return [...last.values()];
}

/** Each entrant's own pairings. */
export function byEntrant(count: number, pairings: readonly Pairing[]): Pairing[][] {
  const own = range(count).map((): Pairing[] => []);
  for (const pairing of pairings) for (const entrant of sidesOf(pairing)) own[entrant]?.push(pairing);
  return own;
}

export const isDecidedMatch = ({ result }: Pairing): boolean => result !== null && result !== "bye";

/** Best first. `compare` is negative if its first row is the better one. */
export function rankBy<Row extends { readonly entrant: number }>(
  rows: readonly Row[],
  compare: (a: Row, b: Row) => number,
): (Row & { rank: number })[] {
  const sorted = rows.toSorted((a, b) => compare(a, b) || a.entrant - b.entrant);
  return sorted.map((row) => ({ ...row, rank: 1 + sorted.findIndex((other) => compare(other, row) === 0) }));
}

/** After this many legs a knockout's tie is settled by lot, so that two friends cannot hold up the rest for ever. */
export const MOST_LEGS = 5;

/** Whether one fixture, whose legs these are in order, is played again. A match that fell through gets one replay. */
export function needsReplay(legs: readonly Pairing[], replaysTies: boolean): boolean {
  const last = legs.at(-1);
  if (!last?.matchId || legs.length >= MOST_LEGS) return false;
  if (last.result === "tie") return replaysTies;
  return last.result === "unplayed" && legs.filter(({ result }) => result === "unplayed").length === 1;
}
