import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { GOAL_MEASURES, MOST_VARIED, needsActions, needsRivals } from "@/games/lab/public";
import { IconButton } from "../ui/button";
import { Select } from "../ui/field";
import { GoalFields, readGoals, STARTING_GOALS, type TypedGoals } from "./goal-fields";
import type { QuestionProps } from "./question";
import { type Range, RangeFields, readRange, startingRange } from "./range-fields";
import { StartButton } from "./start-button";

export function AskSearch({ shared, choices: { fields, hasActions }, start }: QuestionProps): ReactNode {
  const t = useWords();
  const [goals, setGoals] = useState<TypedGoals>({ seatGap: STARTING_GOALS.seatGap });
  const [ranges, setRanges] = useState<readonly Range[]>([]);
  const measures = GOAL_MEASURES.filter(
    (measure) => (shared.seats > 1 || !needsRivals(measure)) && (hasActions || !needsActions(measure)),
  );
  const unused = fields.filter(({ key }) => ranges.every((range) => range.key !== key));
  const add = (key: string): void =>
    setRanges([
      ...ranges,
      ...unused.filter((field) => field.key === key).map((field) => startingRange(field, shared.rules)),
    ]);
  return (
    <>
      <div className="grid items-start gap-x-8 gap-y-3 md:grid-cols-2">
        <GoalFields measures={measures} goals={goals} onChange={setGoals} />
        <fieldset className="min-w-0 space-y-2">
          <legend className="font-display text-lg font-semibold">{t("lab-ask:vary")}</legend>
          {ranges.map((range, index) => {
            const setting = fields.find(({ key }) => key === range.key);
            return (
              setting && (
                <div key={range.key} className="rounded-xl border border-line px-3 pb-3">
                  <div className="flex items-center justify-between font-bold">
                    {setting.label}
                    <IconButton
                      label={t("lab-ask:vary.remove", { setting: setting.label })}
                      Icon={X}
                      onClick={() => setRanges(ranges.toSpliced(index, 1))}
                    />
                  </div>
                  <RangeFields
                    setting={setting}
                    range={range}
                    onChange={(next) => setRanges(ranges.with(index, next))}
                  />
                </div>
              )
            );
          })}
          {ranges.length < MOST_VARIED && (
            <Select
              label={t("lab-ask:vary.add")}
              options={[["", t("lab-ask:vary.choose")], ...unused.map(({ key, label }) => [key, label] as const)]}
              value=""
              onChange={({ target }) => add(target.value)}
            />
          )}
        </fieldset>
      </div>
      <StartButton
        label={t("lab-ask:search.start")}
        action={() =>
          start({ type: "search", ...shared, goals: readGoals(measures, goals), vary: ranges.map(readRange) })
        }
      />
    </>
  );
}
