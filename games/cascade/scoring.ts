import type { Face } from "./faces";
import { type Columns, cardAt, type Place, withoutCards } from "./places";
import { chainPoints } from "./points";
import { endGame, isSolo, levelOf, type State, type Step, unchanged, withEvent, withFaces } from "./state";

/** Picks of one type in a row make a set. */
export function setsOf(columns: Columns<Face>, picks: readonly Place[]): Place[][] {
  const sets: Place[][] = [];
  for (const pick of picks) {
    const set = sets.at(-1);
    if (set?.[0] && cardAt(columns, set[0]) === cardAt(columns, pick)) set.push(pick);
    else sets.push([pick]);
  }
  return sets;
}

/** Each group of two or more cards scores as one chain, and leaves. */
export function scoreSets(state: State, groups: readonly (readonly Place[])[]): Step {
  const { rules, columns, scores, turn: seat } = state;
  const sets = groups
    .filter((cards) => cards.length >= 2)
    .map((cards) => ({ cards, points: chainPoints(cards.length, rules) }));
  if (sets.length === 0) return unchanged(state);
  const points = sets.reduce((sum, set) => sum + set.points, 0);
  const faces = sets.map(({ cards }) => cardAt(columns, cards[0] as Place) as Face);
  return {
    state: {
      ...state,
      columns: withoutCards(
        columns,
        sets.flatMap(({ cards }) => cards),
      ),
      scores: scores.with(seat, (scores[seat] ?? 0) + points),
      levelPoints: state.levelPoints + points,
    },
    events: [withFaces({ type: "scored", seat, sets }, { faces }, "everybody")],
  };
}

export function checkLevel(state: State): Step {
  const { level, levelPoints, rules } = state;
  if (!isSolo(state) || levelPoints < levelOf(state).target) return unchanged(state);
  const cleared = withEvent(state, { phase: "levelCleared" }, { type: "levelCleared", level });
  if (level < rules.levels.length) return cleared;
  const won = endGame(state, "target");
  return { state: won.state, events: [...cleared.events, ...won.events] };
}
