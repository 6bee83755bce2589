import type { ReactNode } from "react";
import { useWords } from "#words";
import { rulesetName } from "@/messages/ruleset-name";
import { translateText } from "@/messages/translator";
import type { RulesetSummary } from "@/server/api/types";
import { Differences } from "../rules/differences";
import { Choice } from "../ui/choice";

interface RulesetChoiceProps {
  /** Those on offer for one game. */
  readonly rulesets: readonly RulesetSummary[];
  readonly ruleset: RulesetSummary;
  onChange(id: string): void;
}

export function RulesetChoice({ rulesets, ruleset, onChange }: RulesetChoiceProps): ReactNode {
  const t = useWords();
  const named = { name: rulesetName(ruleset.name), version: ruleset.version };
  return (
    <>
      <Choice
        legend={t("new-match:ruleset.legend")}
        options={rulesets.map(({ id, name, version, description }) => ({
          value: id,
          label: translateText(t, rulesetName(name)),
          help: description || t("new-match:ruleset.version", { version }),
        }))}
        value={ruleset.id}
        onChange={onChange}
      />
      {ruleset.differences.length > 0 && (
        <Differences
          caption={t("new-match:ruleset.differences", named)}
          from={t("new-match:ruleset.original")}
          to={t("new-match:ruleset.name", named)}
          differences={ruleset.differences}
        />
      )}
    </>
  );
}
