import type { Face } from "./faces";
import { includesPlace, type Place } from "./places";
import type { Event } from "./types";

export interface RememberedCard extends Place {
  readonly face: Face;
}

/** Each card that was flipped in a versus match and is still there, at the place to which it has fallen. */
export function rememberGrid(events: readonly Event[]): RememberedCard[] {
  let known: RememberedCard[] = [];
  for (const event of events) {
    if (event.type === "flipped" && event.face && !includesPlace(known, event)) {
      known.push({ column: event.column, row: event.row, face: event.face });
    }
    if (event.type === "scored") {
      const gone = event.sets.flatMap(({ cards }) => cards);
      const fallOf = ({ column, row }: Place): number =>
        gone.filter((card) => card.column === column && card.row < row).length;
      known = known
        .filter((card) => !includesPlace(gone, card))
        .map((card) => ({ ...card, row: card.row - fallOf(card) }));
    }
  }
  return known;
}
