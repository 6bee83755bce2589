import type { Rules } from "../settings";
import { countOf } from "../tile-set";
import { FACES, type Face, type Word, wordOf } from "../tiles";
import type { View } from "../types";
import type { Known } from "./board-memory";

export interface Guess {
  readonly face: Face;
  readonly chance: number;
}

/** Counts the tiles: an unknown one is any of those that are not in a pile, in its hand or known on the board. */
export function unseenFaces(rules: Rules, view: View, known: readonly Known[]): Guess[] {
  const left = new Map(FACES.map((face) => [face, countOf(rules, face)]));
  for (const tiles of [view.hand ?? [], known.map(({ face }) => face), ...view.seats.map(({ pile }) => pile)]) {
    for (const face of tiles) left.set(face, (left.get(face) ?? 0) - 1);
  }
  const unseen = [...left].filter(([, count]) => count > 0);
  const total = unseen.reduce((sum, [, count]) => sum + count, 0);
  return unseen.map(([face, count]) => ({ face, chance: count / total }));
}

/** One guess for each word, in its likeliest colour. The faces that do not matter make one more guess between them. */
export function guessWords(faces: readonly Guess[], matters: (face: Face) => boolean = () => true): Guess[] {
  const words = new Map<Word | null, Guess>();
  for (const { face, chance } of faces.toSorted((a, b) => b.chance - a.chance)) {
    const word = matters(face) ? wordOf(face) : null;
    const likelier = words.get(word);
    words.set(word, { face: likelier?.face ?? face, chance: chance + (likelier?.chance ?? 0) });
  }
  return [...words.values()];
}
