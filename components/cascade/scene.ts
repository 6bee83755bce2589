import {
  type Columns,
  type Event,
  type Face,
  includesPlace,
  type Place,
  type Rules,
  withoutCards,
} from "@/games/cascade/public";

export interface Card extends Place {
  readonly face: Face | undefined;
}

/** What one step did that deserves to be seen. */
export interface Effects {
  /** Where they stood. */
  readonly gone: readonly Card[];
  readonly points: number;
  /** The card that ended a chain by differing, where it stands now. */
  readonly odd: Card | null;
}

export function effectsOf(step: readonly Event[]): Effects {
  const scored = step.find((event) => event.type === "scored");
  const gone =
    scored?.sets.flatMap(({ cards }, set) => cards.map((card) => ({ ...card, face: scored.faces?.[set] }))) ?? [];
  const points = scored?.sets.reduce((sum, set) => sum + set.points, 0) ?? 0;
  const flipped = step.find((event) => event.type === "flipped");
  const isOdd = flipped && step.some(({ type }) => type === "chainEnded") && !includesPlace(gone, flipped);
  if (!isOdd) return { gone, points, odd: null };
  const { column, row, face } = flipped;
  const fall = gone.filter((card) => card.column === column && card.row < row).length;
  return { gone, points, odd: { column, row: row - fall, face } };
}

export interface Scene {
  readonly columns: Columns<Face | null>;
  readonly scores: readonly number[];
}

function follow({ columns, scores }: Scene, event: Event): Scene {
  switch (event.type) {
    case "flipped":
      return {
        scores,
        columns: columns.with(event.column, columns[event.column]?.with(event.row, event.face ?? null) ?? []),
      };
    case "scored": {
      const { gone, points } = effectsOf([event]);
      return {
        columns: withoutCards(columns, gone),
        scores: scores.with(event.seat, (scores[event.seat] ?? 0) + points),
      };
    }
    case "chainEnded":
      return { scores, columns: columns.map((cards) => cards.map(() => null)) };
    case "rowFell":
      return { scores, columns: columns.map((cards) => [...cards, null]) };
    default:
      return { scores, columns };
  }
}

/** A versus match as it stood after these events, for a recap. */
export function sceneAfter(rules: Rules, seats: number, past: readonly Event[]): Scene {
  const columns = Array.from({ length: rules.columns }, () => Array<null>(rules.startRows).fill(null));
  return past.reduce(follow, { columns, scores: Array<number>(seats).fill(0) });
}
