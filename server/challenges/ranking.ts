export interface Result {
  readonly isForfeit: boolean;
  readonly score: number;
}

/** How many attempts had one result. */
export interface Tally extends Result {
  readonly count: number;
}

/** The scores from `from` to `to`, both included. */
export interface Band {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

const MOST_BANDS = 8;

const beats = (a: Result, b: Result): boolean => (a.isForfeit === b.isForfeit ? a.score > b.score : b.isForfeit);

export const countOf = (tallies: readonly Tally[]): number => tallies.reduce((sum, { count }) => sum + count, 0);

/** From 1. Equal results share a rank. */
export const rankOf = (tallies: readonly Tally[], result: Result): number =>
  1 + countOf(tallies.filter((other) => beats(other, result)));

export const countBeaten = (tallies: readonly Tally[], result: Result): number =>
  countOf(tallies.filter((other) => beats(result, other)));

/** The least of 1, 2, 5, 10, 20, 50 and so on that needs no more than `MOST_BANDS` bands. */
function bandWidth(least: number, most: number): number {
  for (let step = 0; ; step++) {
    const width = ([1, 2, 5][step % 3] ?? 1) * 10 ** Math.floor(step / 3);
    if (Math.floor(most / width) - Math.floor(least / width) < MOST_BANDS) return width;
  }
}

/** Bands of equal width, lowest first. Forfeits are left out, since their margins are those of half a match. */
export function spreadOf(tallies: readonly Tally[]): Band[] {
  const counted = tallies.filter(({ isForfeit }) => !isForfeit).sort((a, b) => a.score - b.score);
  const least = counted[0]?.score;
  const most = counted.at(-1)?.score;
  if (least === undefined || most === undefined) return [];
  const width = bandWidth(least, most);
  const first = Math.floor(least / width);
  return Array.from({ length: Math.floor(most / width) - first + 1 }, (_, index) => {
    const from = (first + index) * width;
    const inside = counted.filter(({ score }) => score >= from && score < from + width);
    return { from, to: from + width - 1, count: countOf(inside) };
  });
}
