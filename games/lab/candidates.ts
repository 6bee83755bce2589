import { createLuck, pickBy } from "../bots/luck";
import type { Game } from "../engine/game";
import type { Fields } from "../input/json-file";
import { type Axis, changeRules } from "./vary";

/** Draws for each candidate that is wanted, since some are repeats or cannot be played. */
const DRAWS = 20;

export interface Candidate {
  readonly rules: unknown;
  /** How many settings differ from the start. */
  readonly changes: number;
}

/** Playable rules within the axes. None is given twice, and the start never. */
export interface Candidates {
  /** Each differs from one of `parents` in one setting. */
  near(parents: readonly unknown[], count: number): Candidate[];
  anywhere(count: number): Candidate[];
}

export function createCandidates(
  game: Game,
  start: unknown,
  seats: number,
  axes: readonly Axis[],
  seed: string,
): Candidates {
  const luck = createLuck(seed);
  let rolls = 0;
  const pick = <Item>(items: readonly Item[]): Item => pickBy(items, luck(rolls++)) as Item;
  const valuesOf = (rules: unknown): string[] => axes.map(({ field }) => JSON.stringify((rules as Fields)[field.key]));
  const original = valuesOf(start);
  const seen = new Set([original.join()]);

  function draw(count: number, parents: readonly unknown[], chooseAxes: () => readonly Axis[]): Candidate[] {
    const found: Candidate[] = [];
    for (let draws = 0; draws < DRAWS * count && found.length < count; draws++) {
      const changes = Object.fromEntries(chooseAxes().map(({ field, choices }) => [field.key, pick(choices).value]));
      const changed = changeRules(game, pick(parents), changes, seats);
      if ("fault" in changed) continue;
      const values = valuesOf(changed.rules);
      if (seen.has(values.join())) continue;
      seen.add(values.join());
      found.push({ rules: changed.rules, changes: values.filter((value, axis) => value !== original[axis]).length });
    }
    return found;
  }

  return {
    near: (parents, count) => (parents.length > 0 ? draw(count, parents, () => [pick(axes)]) : []),
    anywhere: (count) => draw(count, [start], () => axes),
  };
}
