import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { Field } from "../ui/field";
import type { QuestionProps } from "./question";
import { StartButton } from "./start-button";

/** Bots clear a game's early levels nearly always and then fail within a few, so evenly falling rates seldom fit. */
const usualPercents = (levelCount: number): string[] =>
  Array.from({ length: levelCount }, (_, level) => {
    const share = 1 / (1 + Math.exp(22 * ((level + 0.5) / levelCount - 0.61)));
    return String(Math.max(5, 5 * Math.round(20 * share)));
  });

export function AskTargets({ shared, start, levelCount }: QuestionProps & { levelCount: number }): ReactNode {
  const t = useWords();
  const [percents, setPercents] = useState(usualPercents(levelCount));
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
