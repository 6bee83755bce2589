import {
  byEntrant,
  type Fixture,
  isDecidedMatch,
  lastLegs,
  type Pairing,
  POINTS,
  range,
  rankBy,
  type Standing,
  sidesOf,
  winnerOf,
} from "./pairing";

export const knockoutRounds = (count: number): number => Math.ceil(Math.log2(count));

/** The usual order of a bracket, such as 0 7 3 4 1 6 2 5. The missing numbers are then byes, spread evenly. */
function bracketOrder(rounds: number): number[] {
  if (rounds === 0) return [0];
  return bracketOrder(rounds - 1).flatMap((entrant) => [entrant, 2 ** rounds - 1 - entrant]);
}

/** Who goes on from a fixture's last leg. Where play has decided nothing the lot does, which gave out the numbers. */
export function survivorOf(pairing: Pairing): number | null {
  const { result } = pairing;
  if (result === "bye" || result === "tie" || result === "unplayed") return Math.min(...sidesOf(pairing));
  return winnerOf(pairing);
}

/** A place in the bracket that nobody has reached gives the other one a bye. */
export function knockoutRound(count: number, round: number, pairings: readonly Pairing[]): Fixture[] {
  const rounds = knockoutRounds(count);
  const before = lastLegs(pairings.filter((pairing) => pairing.round === round - 1));
  const survivors = new Map(before.map((pairing) => [pairing.slot, survivorOf(pairing)]));
  const order = bracketOrder(rounds).map((entrant) => (entrant < count ? entrant : null));
  const at = (place: number): number | null => (round === 1 ? order[place] : survivors.get(place)) ?? null;
  return range(2 ** (rounds - round)).flatMap((slot) => {
    const sides = [at(2 * slot), at(2 * slot + 1)].filter((entrant) => entrant !== null);
    // The upper and the lower place take turns at moving first.
    const [first, second = null] = round % 2 === 1 ? sides : sides.reverse();
    return first === undefined ? [] : [{ slot, first, second }];
  });
}

/** By how far each has come: those who went out in the same round share a rank, below all who are still in. */
export function knockoutStandings(count: number, pairings: readonly Pairing[]): Standing[] {
  const rows = byEntrant(count, lastLegs(pairings)).map((own, entrant) => {
    const lost = own.find((pairing) => pairing.result !== null && survivorOf(pairing) !== entrant);
    const won = own.filter((pairing) => winnerOf(pairing) === entrant).length;
    const played = own.filter(isDecidedMatch).length;
    return { entrant, outIn: lost?.round ?? count, points: won * POINTS.win, tieBreak: null, played, won };
  });
  return rankBy(rows, (a, b) => b.outIn - a.outIn).map(({ outIn: _, ...standing }) => standing);
}
