import { z } from "zod";

export const difference = z.object({ label: z.string(), from: z.string(), to: z.string() });

export const rulesetSummary = z.object({
  id: z.string(),
  game: z.string(),
  name: z.string(),
  version: z.int(),
  description: z.string(),
  rules: z.unknown(),
  isDefault: z.boolean(),
  seats: z.object({ min: z.int(), max: z.int() }),
  /** From Classic as it is shipped. */
  differences: z.array(difference),
});
export type RulesetSummary = z.infer<typeof rulesetSummary>;
