import { z } from "zod";
import { STRENGTHS } from "@/games/bots";
import type { Checked, Search, SideBySide, Sweep, TargetProposal } from "@/games/lab";
import type { SettingField } from "@/games/rulesets/setting-fields";
import { difference } from "@/server/rulesets/schemas";

export const runSummary = z.object({
  id: z.string(),
  game: z.string(),
  type: z.enum(["simulate", "sweep", "search", "propose"]),
  /** What was asked, and of which rules. */
  title: z.string(),
  /** Null where the run has no one number of players or of games. */
  seats: z.int().nullable(),
  games: z.int().nullable(),
  strength: z.enum(STRENGTHS),
  rules: z.unknown().optional(),
  status: z.enum(["waiting", "running", "done", "cancelled", "failed"]),
  /** What has changed since it was made: the engine or the bots, or the newest version of its rules. */
  stale: z.array(z.enum(["bots", "version"])),
  isShared: z.boolean(),
  createdAt: z.string(),
});
export type RunSummary = z.infer<typeof runSummary>;

type Differences = z.infer<typeof difference>[];

export type RunResult =
  | { readonly type: "simulate"; readonly sideBySide: SideBySide }
  | { readonly type: "sweep"; readonly sweep: Sweep }
  | {
      readonly type: "search";
      readonly search: Omit<Search, "proposals"> & {
        readonly proposals: readonly (Checked & { readonly differences: Differences })[];
      };
    }
  | { readonly type: "propose"; readonly proposal: TargetProposal }
  | { readonly type: "error"; readonly message: string };

export const runView = runSummary.extend({
  isOwn: z.boolean(),
  /** Told only to the owner. */
  variantId: z.string().nullable(),
  /** The run's rules, against the version that it was compared with, or else against Classic. */
  changes: z.object({ from: z.string(), to: z.string(), differences: z.array(difference) }),
  /** While it waits: 1 if it is next. */
  place: z.int().nullable(),
  progress: z.number(),
  result: z.custom<RunResult | null>(),
});
export type RunView = z.infer<typeof runView>;

export const labChoices = z.object({
  /** The settings that a sweep or a search can vary. */
  fields: z.array(z.custom<SettingField>()),
  /** To compare with: the variant's own, then the site's, the caller's others, and the latest listed ones. */
  versions: z.array(z.object({ id: z.string(), name: z.string() })),
  hasActions: z.boolean(),
});
export type LabChoices = z.infer<typeof labChoices>;
