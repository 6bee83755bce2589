import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { MOST_SWEEP_VALUES } from "@/games/lab/public";
import { Select } from "../ui/field";
import type { QuestionProps } from "./question";
import { type Range, RangeFields, readRange, startingRange } from "./range-fields";
import { StartButton } from "./start-button";

export function AskSweep({ shared, choices: { fields }, start }: QuestionProps): ReactNode {
  const t = useWords();
  const [range, setRange] = useState<Range>();
  const settingOf = (wanted?: string): (typeof fields)[number] | undefined => fields.find(({ key }) => key === wanted);
  const setting = settingOf(range?.key);
  return (
    <>
      <div className="grid items-start gap-3 md:grid-cols-2">
        <Select
          label={t("lab-ask:sweep.setting")}
          hint={t("lab-ask:sweep.hint", { count: MOST_SWEEP_VALUES })}
          options={[["", t("lab-ask:sweep.players")], ...fields.map(({ key, label }) => [key, label] as const)]}
          value={range?.key ?? ""}
          onChange={({ target }) => {
            const chosen = settingOf(target.value);
            setRange(chosen && startingRange(chosen, shared.rules));
          }}
        />
        {setting && range && <RangeFields setting={setting} range={range} onChange={setRange} />}
      </div>
      <StartButton
        label={t("lab-ask:sweep.start")}
        action={() => start({ type: "sweep", ...shared, setting: range && readRange(range) })}
      />
    </>
  );
}
