import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { MEASURE_UNITS, MEASURES, type Sweep } from "@/games/lab/public";
import { Chart } from "../ui/chart";
import { Select } from "../ui/field";
import { Notice } from "../ui/notice";
import { AdoptButton, type ResultProps } from "./adopt-button";

/** A longer name does not fit under a bar on a phone. */
const LONGEST_UPRIGHT = 4;

function ChooseValue({ sweep: { label, points }, ...props }: ResultProps & { sweep: Sweep }): ReactNode {
  const t = useWords();
  const [index, setIndex] = useState(0);
  const playable = points.filter(({ rules }) => rules !== null);
  if (playable.length === 0) return null;
  return (
    <div className="flex flex-wrap items-end gap-3">
      <Select
        label={t("lab-page:sweep.choose", { setting: label })}
        options={playable.map((point, place) => [place, point.label])}
        value={index}
        onChange={({ target }) => setIndex(Number(target.value))}
      />
      <AdoptButton {...props} rules={playable[index]?.rules} offered={playable.map(({ rules }) => rules)} />
    </div>
  );
}

export function SweepResult({ sweep, ...props }: ResultProps & { sweep: Sweep }): ReactNode {
  const t = useWords();
  const { seats, games: asked } = props.run;
  const { label, points } = sweep;
  const categories = points.map((point) => point.label);
  const notes = points.flatMap(({ label: value, rules, fault, games }) => {
    if (fault)
      return t(rules === null ? "lab-page:sweep.unplayable" : "lab-page:warning", { name: value, text: fault });
    return games < (asked ?? 0) ? t("lab-page:sweep.cutShort", { value, games }) : [];
  });
  return (
    <>
      {notes.length > 0 && (
        <Notice tone="warn">
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </Notice>
      )}
      <div className="grid gap-x-8 gap-y-4 md:grid-cols-2">
        {MEASURES.filter((measure) => points.some(({ measures }) => measures[measure])).map((measure) => {
          const title = t(`lab-page:measure.${measure}`);
          const description = t("lab-page:sweep.chart", { setting: label });
          return (
            <Chart
              key={measure}
              {...{ title, description, categories }}
              categoryLabel={label}
              series={[{ label: title, points: points.map(({ measures }) => measures[measure] ?? null) }]}
              unit={MEASURE_UNITS[measure]}
              fair={measure === "firstSeatWins" && seats ? 1 / seats : undefined}
              isDescribed
              isSideways={categories.some(({ length }) => length > LONGEST_UPRIGHT)}
            />
          );
        })}
      </div>
      {seats !== null && <ChooseValue sweep={sweep} {...props} />}
    </>
  );
}
