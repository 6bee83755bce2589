import type { ReactNode } from "react";
import { useWords } from "#words";
import type { MatchView } from "@/server/api/types";
import { RECALL_MODES } from "../match/recall-modes";
import { Choice } from "../ui/choice";

type Recall = MatchView["recall"];

const RECALLS = Object.keys(RECALL_MODES) as Recall[];

export function RecallChoice({ recall, onChange }: { recall: Recall; onChange(recall: Recall): void }): ReactNode {
  const t = useWords();
  const options = RECALLS.map((value) => ({
    value,
    label: t(RECALL_MODES[value].label),
    help: t(RECALL_MODES[value].help),
  }));
  return <Choice legend={t("new-match:recall")} options={options} value={recall} onChange={onChange} />;
}
