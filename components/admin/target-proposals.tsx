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
    <Section title="Propose level targets">
      <p>Say what percentage of all runs should clear each level, and the lab finds targets to fit.</p>
      <div className="grid grid-cols-3 items-end gap-3 sm:grid-cols-6">
        <div className="col-span-2">
          <Select
            label="For a player like"
            options={botOptions(t)}
            value={strength}
            onChange={({ target }) => setStrength(target.value as Strength)}
          />
        </div>
        {percents.map((value, level) => (
          <Field
            key={level}
            label={`Level ${level + 1}`}
            type="number"
            min={1}
            max={100}
            value={value}
            onChange={({ target }) => setPercents(percents.with(level, target.value))}
          />
        ))}
      </div>
      <LabRun
        label="Propose"
        task={{ type: "propose", game, rules, strength, rates: percents.map((value) => Number(value) / 100) }}
      >
        {(result, isStale) =>
          result.type === "propose" && (
            <>
              <DataTable
                caption={`Checked in ${result.proposal.runs} fresh runs.${result.proposal.cutShort ? " The bound on work cut it short." : ""}`}
                head={["Level", "Target", "Asked", "Cleared"]}
                rows={result.proposal.levels.map(({ target, asked, achieved, reachable }, level) => [
                  level + 1,
                  reachable ? target : `${target} (none fits)`,
                  percent(asked),
                  formatShare(achieved),
                ])}
              />
              <Button disabled={isStale} onClick={() => onUse(result.proposal.rules)}>
                Use these targets
              </Button>
            </>
          )
        }
      </LabRun>
    </Section>
  );
}
