import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { Workbench } from "@/server/api/types";
import { api } from "../api/client";
import { Differences } from "../rules/differences";
import { Select } from "../ui/field";
import { Loaded } from "../ui/loaded";
import { Section } from "../ui/section";

export function CompareVersions({ game, workbench }: { game: string; workbench: Workbench }): ReactNode {
  const all = [
    ...workbench.versions.map(({ id, name, version, rules }) => ({ id, rules, label: `${name} ${version}` })),
    ...workbench.drafts.map(({ id, name, rules }) => ({ id, rules, label: `${name} (draft)` })),
  ];
  const [ids, setIds] = useState([all[0]?.id, all[1]?.id]);
  const [from, to] = ids.map((id) => all.find((one) => one.id === id) ?? all[0]);
  const query = useQuery({
    queryKey: ["compare", from, to],
    queryFn: () => api.admin.checkRules.mutate({ game, rules: to?.rules, against: from?.rules }),
  });
  return (
    <Section title="Compare two versions">
      <div className="grid grid-cols-2 gap-3">
        {["This", "With this"].map((label, side) => (
          <Select
            key={label}
            label={label}
            options={all.map(({ id, label }) => [id, label])}
            value={ids[side]}
            onChange={({ target }) => setIds(ids.with(side, target.value))}
          />
        ))}
      </div>
      <Loaded query={query}>
        {({ differences }) => (
          <Differences
            caption="Settings that differ"
            from={from?.label ?? ""}
            to={to?.label ?? ""}
            differences={differences}
          />
        )}
      </Loaded>
    </Section>
  );
}
