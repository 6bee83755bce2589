import { z } from "zod";
import { range, rankBy, type Standing } from "./pairing";

/** The entrants who took part in one round, each with their rank in its challenge. */
export const placesSchema = z.array(z.object({ entrant: z.int(), rank: z.int() }));
export type Places = z.infer<typeof placesSchema>;

/** A point for taking part, and one for each entrant beaten. */
export const dealPoints = (places: Places): Map<number, number> =>
  new Map(places.map(({ entrant, rank }) => [entrant, 1 + places.filter((other) => other.rank > rank).length]));

export function sameDealStandings(count: number, rounds: readonly Places[]): Standing[] {
  const scored = rounds.map(dealPoints).map((points) => ({ points, best: Math.max(...points.values()) }));
  const rows = range(count).map((entrant) => ({
    entrant,
    points: scored.reduce((total, { points }) => total + (points.get(entrant) ?? 0), 0),
    tieBreak: null,
    played: scored.filter(({ points }) => points.has(entrant)).length,
    won: scored.filter(({ points, best }) => points.get(entrant) === best).length,
  }));
  return rankBy(rows, (a, b) => b.points - a.points);
}
