import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { Field } from "../ui/field";
import type { QuestionProps } from "./question";
import { StartButton } from "./start-button";

export function AskTargets({ shared, start, levelCount }: QuestionProps & { levelCount: number }): ReactNode {
  const t = useWords();
  const [percents, setPercents] = useState(
    Array.from({ length: levelCount }, (_, level) => String(Math.round(95 - (85 * level) / levelCount))),
  );
  return (
    <>
      <p>{t("lab-ask:propose.intro")}</p>
      <div className="grid grid-cols-3 items-end gap-3 sm:grid-cols-5">
        {percents.map((value, level) => (
          <Field
            key={level}
            label={t("lab-ask:propose.level", { number: level + 1 })}
            type="number"
            min={1}
            max={100}
            value={value}
            onChange={({ target }) => setPercents(percents.with(level, target.value))}
          />
        ))}
      </div>
      <StartButton
        label={t("lab-ask:propose.start")}
        action={() => start({ type: "propose", ...shared, rates: percents.map((value) => Number(value) / 100) })}
      />
    </>
  );
}
