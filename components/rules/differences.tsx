import type { ReactNode } from "react";
import { useWords } from "#words";
import type { RulesetSummary } from "@/server/api/types";
import { DataTable } from "../ui/data-table";

interface DifferencesProps {
  readonly caption: string;
  readonly from: string;
  readonly to: string;
  readonly differences: RulesetSummary["differences"];
}

export function Differences({ caption, from, to, differences }: DifferencesProps): ReactNode {
  const t = useWords();
  if (differences.length === 0) return <p className="text-muted">{t("rules:noDifference", { from })}</p>;
  return (
    <DataTable
      caption={caption}
      head={[t("rules:setting"), from, to]}
      rows={differences.map((row) => [row.label, row.from, row.to])}
    />
  );
}
