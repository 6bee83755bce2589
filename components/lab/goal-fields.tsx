import type { ReactNode } from "react";
import { useWords } from "#words";
import { EVEN_SEATS, type Goal, MEASURE_UNITS } from "@/games/lab/public";
import { Checkbox, Field } from "../ui/field";
import { readNumber } from "./question";

type GoalMeasure = Goal["measure"];

/** The goals that are ticked, with their ends as typed. Shares are in per cent. */
export type TypedGoals = Partial<Record<GoalMeasure, { readonly min: string; readonly max: string }>>;

export const STARTING_GOALS: Required<TypedGoals> = {
  seatGap: { min: "", max: String(100 * EVEN_SEATS) },
  turns: { min: "20", max: "30" },
  handOvers: { min: "", max: "12" },
  actionShare: { min: "45", max: "" },
  rarestAction: { min: "1", max: "" },
};

export const readGoals = (measures: readonly GoalMeasure[], typed: TypedGoals): Goal[] =>
  measures.flatMap((measure) => {
    const ends = typed[measure];
    if (!ends) return [];
    const scale = MEASURE_UNITS[measure] === "share" ? 100 : 1;
    const [min, max] = [ends.min, ends.max].map(readNumber).map((end) => end && end / scale);
    return [{ measure, min, max }];
  });

interface GoalFieldsProps {
  readonly measures: readonly GoalMeasure[];
  readonly goals: TypedGoals;
  onChange(goals: TypedGoals): void;
}

export function GoalFields({ measures, goals, onChange }: GoalFieldsProps): ReactNode {
  const t = useWords();
  return (
    <fieldset className="min-w-0 space-y-1">
      <legend className="font-display text-lg font-semibold">{t("lab-ask:goals")}</legend>
      {measures.map((measure) => {
        const ends = goals[measure];
        const label = t(`lab-ask:goal.${measure}`);
        return (
          <div key={measure}>
            <Checkbox
              label={label}
              hint={measure === "seatGap" ? t("lab-ask:evenSeats", { points: 100 * EVEN_SEATS }) : undefined}
              checked={ends !== undefined}
              onChange={({ target }) =>
                onChange({ ...goals, [measure]: target.checked ? STARTING_GOALS[measure] : undefined })
              }
            />
            {ends && measure !== "seatGap" && (
              <fieldset aria-label={label} className="grid grid-cols-2 items-end gap-3 pl-9">
                {(["min", "max"] as const).map((end) => (
                  <Field
                    key={end}
                    label={t(`lab-ask:end.${end}`)}
                    // A box for numbers drops a decimal comma unless the browser itself is set to such a language.
                    inputMode="decimal"
                    pattern="\s*\d*[.,]?\d+\s*"
                    required={false}
                    value={ends[end]}
                    onChange={({ target }) => onChange({ ...goals, [measure]: { ...ends, [end]: target.value } })}
                  />
                ))}
              </fieldset>
            )}
          </div>
        );
      })}
    </fieldset>
  );
}
