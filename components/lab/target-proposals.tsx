import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import type { Strength } from "@/games/bots/public";
import { formatShare, percent } from "@/games/lab/public";
import { botOptions } from "../new-match/options";
import { Button } from "../ui/button";
import { DataTable } from "../ui/data-table";
import { Field, Select } from "../ui/field";
import { Section } from "../ui/section";
import { LabRun } from "./lab-run";

interface TargetProposalsProps {
  readonly game: string;
  readonly rules: unknown;
  readonly targets: readonly number[];
  onUse(rules: unknown): void;
}

export function TargetProposals({ game, rules, targets, onUse }: TargetProposalsProps): ReactNode {
  const t = useWords();
  const [strength, setStrength] = useState<Strength>("casual");
  const [percents, setPercents] = useState(
    targets.map((_, level) => String(Math.round(95 - (85 * level) / targets.length))),
  );
  return (
    <Section title={t("editor:targets.title")}>
      <p>{t("editor:targets.intro")}</p>
      <div className="grid grid-cols-3 items-end gap-3 sm:grid-cols-6">
        <div className="col-span-2">
          <Select
            label={t("editor:targets.player")}
            options={botOptions(t)}
            value={strength}
            onChange={({ target }) => setStrength(target.value as Strength)}
          />
        </div>
        {percents.map((value, level) => (
          <Field
            key={level}
            label={t("editor:targets.levelNumber", { number: level + 1 })}
            type="number"
            min={1}
            max={100}
            value={value}
            onChange={({ target }) => setPercents(percents.with(level, target.value))}
          />
        ))}
      </div>
      <LabRun
        label={t("editor:targets.propose")}
        task={{ type: "propose", game, rules, strength, rates: percents.map((value) => Number(value) / 100) }}
      >
        {(result, isStale) =>
          result.type === "propose" && (
            <>
              <DataTable
                caption={t(result.proposal.cutShort ? "editor:targets.checkedCutShort" : "editor:targets.checked", {
                  runs: result.proposal.runs,
                })}
                head={[
                  t("editor:targets.level"),
                  t("editor:targets.target"),
                  t("editor:targets.asked"),
                  t("editor:targets.cleared"),
                ]}
                rows={result.proposal.levels.map(({ target, asked, achieved, reachable }, level) => [
                  level + 1,
                  reachable ? target : t("editor:targets.noneFits", { target }),
                  percent(t, asked),
                  formatShare(t, achieved),
                ])}
              />
              <Button disabled={isStale} onClick={() => onUse(result.proposal.rules)}>
                {t("editor:targets.use")}
              </Button>
            </>
          )
        }
      </LabRun>
    </Section>
  );
}
