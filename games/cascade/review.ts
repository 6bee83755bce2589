import { showEvent } from "../engine/events";
import type { Recollection, Reviewer } from "../engine/game";
import { chainFace } from "./chain";
import type { Face } from "./faces";
import { type Columns, cardAt, includesPlace, type Place, placesOf, withoutCards } from "./places";
import type { Rules } from "./settings";
import type { State } from "./state";
import type { Event } from "./types";

type Known = Columns<{ readonly face: Face; readonly turn: number } | null>;

const unknown = ({ columns }: State): Known => columns.map((cards) => cards.map(() => null));

function learn(known: Known, event: Event, seat: number, turn: number, after: State): Known {
  switch (event.type) {
    case "flipped":
      return known.with(
        event.column,
        known[event.column]?.with(event.row, event.face ? { face: event.face, turn } : null) ?? [],
      );
    case "scored":
      return withoutCards(
        known,
        event.sets.flatMap(({ cards }) => cards),
      );
    case "rowFell":
      return known.map((cards) => [...cards, null]);
    case "revealBegan":
      return seat === event.seat ? after.columns.map((cards) => cards.map((face) => ({ face, turn }))) : known;
    case "levelBegan":
      return unknown(after);
    default:
      return known;
  }
}

/** Judges a flip that goes on from a chain's first card. */
function judge(before: State, known: Known, flip: Place & { readonly face?: Face }): Recollection[] {
  const { turn: seat, chain, turnsPlayed, rules } = before;
  const wanted = chainFace(before);
  if (!wanted) return [];
  const recollection = (kind: Recollection["kind"], places: readonly Place[]): Recollection => ({
    seat,
    kind,
    ages: places.map((place) => turnsPlayed - (cardAt(known, place)?.turn ?? 0)).sort((a, b) => a - b),
    spots: places.map(({ column, row }) => (rules.height - 1 - row) * rules.columns + column),
  });
  if (flip.face === wanted) {
    return [cardAt(known, flip) ? { ...recollection("memory", [flip]), face: wanted } : recollection("luck", [])];
  }
  const forgotten = placesOf(known).filter(
    (place) => cardAt(known, place)?.face === wanted && !includesPlace(chain, place),
  );
  return forgotten.length > 0 ? [recollection("missed", forgotten)] : [];
}

export const review: Reviewer<Rules, State, Event> = {
  grid: ({ columns, height }) => ({ columns, rows: height }),
  chainsIn: (event) =>
    event.type === "scored"
      ? event.sets.map(({ cards, points }) => ({ seat: event.seat, length: cards.length, points }))
      : [],
  follow(start) {
    let grids = start.scores.map(() => unknown(start));
    return {
      note: (before, { state, events }) =>
        events.flatMap((secret) => {
          const event = showEvent(secret, null, "shown");
          const judged = event.type === "flipped" ? judge(before, grids[event.seat] ?? [], event) : [];
          grids = grids.map((known, seat) => learn(known, event, seat, before.turnsPlayed, state));
          return judged;
        }),
    };
  },
};
