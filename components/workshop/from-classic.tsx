import type { ReactNode } from "react";
import { useWords } from "#words";
import type { RulesetSummary } from "@/server/api/types";
import { Differences } from "../rules/differences";

export function FromClassic({ ruleset: { differences } }: { ruleset: RulesetSummary }): ReactNode {
  const t = useWords();
  return (
    <Differences
      caption={t("workshop:differs")}
      from={t("workshop:classic")}
      to={t("playtest:here")}
      differences={differences}
    />
  );
}
