import { canonicalJson } from "@/games/input/json-file";
import type { RunSummary } from "@/server/api/types";

/** The rules that the page around a run is showing. */
export interface Editing {
  readonly rules: unknown;
  /** Puts other rules in their place. Absent if the page is no editor. */
  onUse?(rules: unknown): void;
}

export const isSameRules = (a: unknown, b: unknown): boolean => canonicalJson(a) === canonicalJson(b);

export const isUnfinished = ({ status }: Pick<RunSummary, "status">): boolean =>
  status === "waiting" || status === "running";

export type Staleness = RunSummary["stale"][number] | "edited";

export const stalenessOf = (run: RunSummary, editing?: Editing): Staleness[] => [
  ...(editing && !isSameRules(editing.rules, run.rules) ? (["edited"] as const) : []),
  ...run.stale,
];
