import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { rulesetName } from "@/messages/ruleset-name";
import type { Workbench } from "@/server/api/types";
import { Differences } from "../rules/differences";
import { Select } from "../ui/field";
import { Loaded } from "../ui/loaded";
import { Section } from "../ui/section";
import { useRulesCheck } from "../workshop/use-rules-check";

export function CompareVersions({ game, workbench }: { game: string; workbench: Workbench }): ReactNode {
  const t = useWords();
  const all = [
    ...workbench.versions.map(({ id, name, version, rules }) => ({
      id,
      rules,
      label: t("editor:versionName", { name: rulesetName(name), version }),
    })),
    ...workbench.drafts.map(({ id, name, rules }) => ({ id, rules, label: t("editor:draftName", { name }) })),
  ];
  const [ids, setIds] = useState([all[0]?.id, all[1]?.id]);
  const chosen = ids.map((id) => all.find((one) => one.id === id) ?? all[0]);
  const [from, to] = chosen;
  const query = useRulesCheck({ game, rules: to?.rules, against: from?.rules });
  return (
    <Section title={t("editor:compare.title")}>
      <div className="grid grid-cols-2 gap-3">
        {[t("editor:compare.from"), t("editor:compare.to")].map((label, side) => (
          <Select
            key={label}
            label={label}
            options={all.map(({ id, label }) => [id, label])}
            value={chosen[side]?.id}
            onChange={({ target }) => setIds(ids.with(side, target.value))}
          />
        ))}
      </div>
      <Loaded query={query}>
        {({ differences }) => (
          <Differences
            caption={t("editor:compare.caption")}
            from={from?.label ?? ""}
            to={to?.label ?? ""}
            differences={differences}
          />
        )}
      </Loaded>
    </Section>
  );
}
