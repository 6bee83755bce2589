import { z } from "zod";
import { STRENGTHS } from "@/games/bots";
import {
  GOAL_MEASURES,
  type MatchFacts,
  MOST_VARIED,
  type Report,
  type Search,
  type SimulationReport,
  type Sweep,
  type TargetProposal,
} from "@/games/lab";
import type { Text } from "@/messages/message";

const reference = z.string().regex(/^[\w-]{1,100}$/);

const shared = {
  game: z.string().regex(/^[\w ]{1,40}$/),
  rules: z.unknown().optional(),
  strength: z.enum(STRENGTHS).default("sharp"),
};

const table = { seats: z.int().min(1).max(20), games: z.int().min(10).max(5000).default(500) };
const varied = z.object({ key: z.string().regex(/^\w{1,40}$/), from: z.int().optional(), to: z.int().optional() });
const goalEnd = z.number().min(0).max(100_000).optional();

const simulateTask = z.object({
  type: z.literal("simulate"),
  ...shared,
  ...table,
  /** The version to simulate beside it. */
  currentId: reference.optional(),
});

const proposeTask = z.object({
  type: z.literal("propose"),
  ...shared,
  rates: z.array(z.number().gt(0).max(1)).min(1).max(100),
});

/** The tasks that `admin.startLab` takes. */
export const adminTask = z.discriminatedUnion("type", [simulateTask, proposeTask]);

export const labTask = z.discriminatedUnion("type", [
  simulateTask,
  proposeTask,
  z.object({ type: z.literal("sweep"), ...shared, ...table, setting: varied.optional() }),
  z.object({
    type: z.literal("search"),
    ...shared,
    ...table,
    goals: z.array(z.object({ measure: z.enum(GOAL_MEASURES), min: goalEnd, max: goalEnd })).max(GOAL_MEASURES.length),
    vary: z.array(varied).max(MOST_VARIED),
  }),
]);
export type LabTask = z.infer<typeof labTask>;

export const labRequest = z.object({
  task: labTask,
  /** A saved version, whose rules take the place of the task's. */
  rulesetId: reference.optional(),
  /** The caller's variant, among whose runs this one is to be listed. */
  variantId: reference.optional(),
});
export type LabRequest = z.infer<typeof labRequest>;

/** All that the lab's process is given. It has no database. */
export interface LabOrder {
  readonly task: LabTask | { readonly type: "ending"; readonly game: string; readonly rules: unknown };
  readonly seed: string;
  /** The version to compare with, and its real matches. */
  readonly current?: { readonly rules: unknown; readonly facts: readonly MatchFacts[] };
}

/** It is stored with `Text` for its words, and translated for each reader. */
export type LabResult<Words = string> =
  | {
      readonly type: "simulate";
      readonly draft: SimulationReport<Words>;
      readonly current: SimulationReport<Words> | null;
      readonly real: Report<Words> | null;
    }
  | { readonly type: "propose"; readonly proposal: TargetProposal }
  | { readonly type: "sweep"; readonly sweep: Sweep<Words> }
  | { readonly type: "search"; readonly search: Search }
  | { readonly type: "error"; readonly message: Words };

/** Whether rules can end is asked of the same process, but is no run and is not stored. */
export type LabAnswer = LabResult<Text> | { readonly type: "ending"; readonly warning: Text | null };

export type LabMessage = { readonly progress: number } | { readonly result: LabAnswer };
