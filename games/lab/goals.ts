import { message } from "@/messages/message";
import type { Game } from "../engine/game";
import { InputError } from "../input/input-error";
import { marginOf } from "./format";
import { MEASURE_UNITS } from "./measure-units";
import { type Goal, needsActions, needsRivals, type Verdict } from "./question-types";
import { sum } from "./statistics";
import type { Measures } from "./types";

const distance = ({ min = -Infinity, max = Infinity }: Goal, value: number): number =>
  Math.max(0, min - value, value - max);

export function checkGoals(game: Game, seats: number, goals: readonly Goal[]): void {
  for (const { measure, min, max } of goals) {
    if (seats === 1 && needsRivals(measure)) {
      throw new InputError(message("lab:error.goalNeedsSeats"));
    }
    if (!game.actions && needsActions(measure)) {
      throw new InputError(message("lab:error.noActions", { game: game.title }));
    }
    if (min === undefined && max === undefined) throw new InputError(message("lab:error.goalEmpty"));
    if ((min ?? 0) > (max ?? Infinity)) throw new InputError(message("lab:error.goalBackwards"));
    if (MEASURE_UNITS[measure] === "share" && (max ?? min ?? 0) > 1)
      throw new InputError(message("lab:error.goalShare"));
  }
}

export function judge(goal: Goal, measures: Measures): Verdict {
  const { min = -Infinity, max = Infinity } = goal;
  const figure = measures[goal.measure];
  if (!figure) return "missed";
  if (distance(goal, figure.value) === 0) return "met";
  return figure.high >= min && figure.low <= max ? "near" : "missed";
}

/**
 * How far the figures are from the goals together. A miss is counted in steps of 5 points of a share, or a tenth of a
 * count, and the step grows with the figure's margin, so that the noise of a small sample decides little.
 */
export function missOf(goals: readonly Goal[], measures: Measures): number {
  return sum(
    goals.map((goal) => {
      const figure = measures[goal.measure];
      if (!figure) return Infinity;
      const step = MEASURE_UNITS[goal.measure] === "share" ? 0.05 : 0.1 * (goal.max || goal.min || 1);
      return distance(goal, figure.value) / (step + marginOf(figure));
    }),
  );
}
