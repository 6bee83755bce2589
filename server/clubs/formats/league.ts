import {
  byEntrant,
  type Fixture,
  isDecidedMatch,
  lastLegs,
  type Pairing,
  POINTS,
  pointsFor,
  range,
  rankBy,
  type Standing,
  sidesOf,
  winnerOf,
} from "./pairing";

/** How many rounds it takes for everybody to meet everybody. */
export const fullLeagueRounds = (count: number): number => (count % 2 === 0 ? count - 1 : count);

/**
 * The circle method. An odd number of entrants stand in a circle, which turns one place each round, and those opposite
 * each other meet. The one at the top meets the entrant who stays outside the circle, or has the bye. Going round the
 * circle, first and second seats alternate.
 */
export function leagueRound(count: number, round: number): Fixture[] {
  const size = fullLeagueRounds(count);
  const top = round - 1;
  const across = range((size - 1) / 2).map((slot) => {
    const ahead = (top + slot + 1) % size;
    const behind = (top - slot - 1 + size) % size;
    return slot % 2 === 0 ? { slot, first: ahead, second: behind } : { slot, first: behind, second: ahead };
  });
  const slot = across.length;
  if (size === count) return [...across, { slot, first: top, second: null }];
  return [...across, top % 2 === 0 ? { slot, first: top, second: size } : { slot, first: size, second: top }];
}

export interface League {
  readonly count: number;
  readonly rounds: number;
  readonly withdrawn: readonly number[];
  readonly pairings: readonly Pairing[];
}

/** Those who withdrew before half their matches. A match that they forfeited is not one that they had. */
export function findStruck({ count, rounds, withdrawn, pairings }: League): number[] {
  if (withdrawn.length === 0) return [];
  const own = byEntrant(count, lastLegs(pairings).filter(isDecidedMatch));
  return withdrawn.filter((entrant) => {
    const byes = count % 2 === 1 && entrant < rounds ? 1 : 0;
    const had = own[entrant]?.filter(({ forfeited }) => !forfeited.includes(entrant)).length ?? 0;
    return 2 * had < rounds - byes;
  });
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

/** By points, then Sonneborn-Berger: the points of each opponent beaten, and half of those of each one tied with. */
export function leagueStandings(league: League): Standing[] {
  const struck = new Set(findStruck(league));
  const counted = lastLegs(league.pairings).filter(
    (pairing) => isDecidedMatch(pairing) && !sidesOf(pairing).some((entrant) => struck.has(entrant)),
  );
  const own = byEntrant(league.count, counted);
  const points = own.map((pairings, entrant) => sum(pairings.map((pairing) => pointsFor(pairing, entrant))));
  const rows = own.map((pairings, entrant) => {
    const opponentPoints = ({ first, second }: Pairing): number =>
      points[(first === entrant ? second : first) ?? -1] ?? 0;
    return {
      entrant,
      points: points[entrant] ?? 0,
      tieBreak: sum(pairings.map((pairing) => (pointsFor(pairing, entrant) / POINTS.win) * opponentPoints(pairing))),
      played: pairings.length,
      won: pairings.filter((pairing) => winnerOf(pairing) === entrant).length,
    };
  });
  return rankBy(
    rows.filter(({ entrant }) => !struck.has(entrant)),
    (a, b) => b.points - a.points || b.tieBreak - a.tieBreak,
  );
}
