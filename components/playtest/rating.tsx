import { clsx } from "clsx";
import { type ReactNode, useId } from "react";
import { useWords } from "#words";
import type { Question } from "@/server/api/types";
import { SCALE } from "./questions";

interface RatingProps {
  readonly question: Question;
  readonly value: number | null;
  onChange(value: number): void;
}

/** One question, answered in one tap. */
export function Rating({ question, value, onChange }: RatingProps): ReactNode {
  const t = useWords();
  const name = useId();
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 font-bold">{t(`playtest:${question}.question`)}</legend>
      <div className="grid grid-cols-5 gap-1">
        {SCALE.map((step) => (
          <label
            key={step}
            className={clsx(
              "relative grid min-h-11 place-items-center rounded-xl border border-edge bg-card font-bold",
              "has-checked:border-accent has-checked:bg-accent has-checked:text-on-accent forced-colors:has-checked:outline-3",
            )}
          >
            <input
              type="radio"
              name={name}
              aria-label={t("playtest:step", { step, meaning: t(`playtest:${question}.${step}`) })}
              checked={step === value}
              onChange={() => onChange(step)}
              className="absolute -inset-px size-[calc(100%+2px)] cursor-pointer appearance-none rounded-xl"
            />
            <span aria-hidden>{t.number(step)}</span>
          </label>
        ))}
      </div>
      <p aria-hidden className="mt-0.5 flex justify-between gap-2 text-xs text-muted *:flex-1">
        <span>{t(`playtest:${question}.1`)}</span>
        {question === "length" && <span className="text-center">{t("playtest:length.3")}</span>}
        <span className="text-right">{t(`playtest:${question}.5`)}</span>
      </p>
    </fieldset>
  );
}
