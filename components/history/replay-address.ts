/** All that a replay's address says of what is shown. */
export interface ReplayPosition {
  readonly step: number;
  /** The seat that the board is seen from; null for all faces up. */
  readonly eyes: number | null;
  /** Places in the grid to mark as forgotten. */
  readonly flagged: readonly number[];
  /** The seat whose review is shown; null for the reader's own. */
  readonly reviewed: number | null;
}

const numbersIn = (text: string | null): number[] => text?.match(/\d{1,6}/g)?.map(Number) ?? [];

/** A move past the end counts as the last one, and a seat that the match lacks as none. */
export function parseAddress(query: Pick<URLSearchParams, "get">, length: number, seats: number): ReplayPosition {
  const seatIn = (name: string): number | null => numbersIn(query.get(name)).find((seat) => seat < seats) ?? null;
  return {
    step: Math.min(numbersIn(query.get("move"))[0] ?? 0, length - 1),
    eyes: seatIn("eyes"),
    flagged: numbersIn(query.get("mark")),
    reviewed: seatIn("seat"),
  };
}

export function makeAddress({ step, eyes, flagged, reviewed }: ReplayPosition, shareCode: string | undefined): string {
  const fields = { share: shareCode ?? null, move: step, eyes, seat: reviewed, mark: flagged.join("-") || null };
  const query = Object.entries(fields).flatMap(([name, value]) => (value === null ? [] : [[name, String(value)]]));
  return `?${new URLSearchParams(query)}`;
}

/** The first frame of the part that holds `step`. */
export const partStart = (step: number, partLength: number): number => step - (step % partLength);
