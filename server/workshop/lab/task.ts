import { z } from "zod";
import { STRENGTHS } from "@/games/bots";
import type { MatchFacts, Report, SimulationReport, TargetProposal } from "@/games/lab";
import type { Text } from "@/messages/message";

const shared = {
  game: z.string().regex(/^[\w ]{1,40}$/),
  rules: z.unknown(),
  strength: z.enum(STRENGTHS).default("sharp"),
};

export const labTask = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("simulate"),
    ...shared,
    seats: z.int().min(1).max(20),
    games: z.int().min(10).max(5000).default(500),
    /** The published version to simulate beside it, and to take real matches from. */
    currentId: z
      .string()
      .regex(/^[\w-]{1,100}$/)
      .optional(),
  }),
  z.object({ type: z.literal("propose"), ...shared, rates: z.array(z.number().gt(0).max(1)).min(1).max(100) }),
]);
export type LabTask = z.infer<typeof labTask>;

/** All that the lab's process is given. It has no database. */
export interface LabOrder {
  readonly task: LabTask;
  readonly seed: string;
  readonly current: {
    readonly rules: unknown;
    readonly facts: readonly MatchFacts[];
  } | null;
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
  | { readonly type: "error"; readonly message: Words };

export type LabMessage = { readonly progress: number } | { readonly result: LabResult<Text> };
