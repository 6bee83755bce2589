import { z } from "zod";

export const rulesetSummary = z.object({
  id: z.string(),
  game: z.string(),
  name: z.string(),
  version: z.int(),
  description: z.string(),
  rules: z.unknown(),
  isDefault: z.boolean(),
  seats: z.object({ min: z.int(), max: z.int() }),
});
export type RulesetSummary = z.infer<typeof rulesetSummary>;
