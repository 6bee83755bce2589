import { createMemory, type Trace } from "../../bots/memory";
import type { Face } from "../faces";
import { type Columns, type Place, placesOf, withoutCards } from "../places";
import type { Rules } from "../settings";
import type { Event } from "../types";
import { groupByFace } from "./groups";

export interface GridMemory {
  follow(event: Event): void;
  /** Takes in a bonus reveal. */
  study(columns: Columns<Face | null>): void;
  /** Null for a card that it does not recall. */
  recall(): Columns<Face | null>;
  /** The same, for the cards that everybody has seen. */
  recallPublic(): Columns<Face | null>;
}

export function createGridMemory(rules: Rules, halfLife: number, seed: string): GridMemory {
  const memory = createMemory<Face>(halfLife, seed);
  const freshGrid = (): (Trace<Face> | null)[][] =>
    Array.from({ length: rules.columns }, () => Array.from({ length: rules.startRows }, () => null));
  let grid = freshGrid();
  const see = ({ column, row }: Place, face: Face, isPublic: boolean): void => {
    const cards = grid[column];
    if (cards) cards[row] = memory.see(face, isPublic, cards[row]);
  };
  return {
    follow(event) {
      switch (event.type) {
        case "flipped":
          if (event.face) see(event, event.face, true);
          break;
        case "scored":
          grid = withoutCards(
            grid,
            event.sets.flatMap(({ cards }) => cards),
          );
          break;
        case "rowFell":
          for (const cards of grid) cards.push(null);
          break;
        case "levelBegan":
          grid = freshGrid();
          break;
      }
    },
    study(columns) {
      // The largest group comes last, so that it is the freshest.
      const groups = [...groupByFace(columns, placesOf(columns))].sort(([, a], [, b]) => a.length - b.length);
      for (const [face, places] of groups) for (const place of places) see(place, face, false);
    },
    recall: () => grid.map((cards) => cards.map((trace) => (memory.recalls(trace) ? trace.face : null))),
    recallPublic: () =>
      grid.map((cards) => cards.map((trace) => (memory.recalls(trace) && trace.isPublic ? trace.face : null))),
  };
}
