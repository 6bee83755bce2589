import type { Levels } from "../../engine/game";
import { levelSchema, type Rules } from "../settings";
import type { State } from "../state";

const { minValue, maxValue } = levelSchema.shape.target;

const withinBounds = (target: number): number => Math.max(minValue ?? 1, Math.min(maxValue ?? target, target));

export const levels: Levels<Rules, State> = {
  targets: (rules) => rules.levels.map(({ target }) => target),
  withTargets: (rules, targets) => ({
    ...rules,
    levels: rules.levels.map((level, index) => ({ ...level, target: withinBounds(targets[index] ?? level.target) })),
  }),
  alone: (rules, level) => ({ ...rules, startLevel: 1, levels: rules.levels.slice(level - 1, level) }),
  startingAt: (rules, startLevel) => ({ ...rules, startLevel }),
  reached: ({ level }) => level,
  cleared: ({ level, levelPoints, rules }) =>
    levelPoints >= (rules.levels[level - 1]?.target ?? Infinity) ? level : level - 1,
};
