import { z } from "zod";

export const difference = z.object({ label: z.string(), from: z.string(), to: z.string() });

const rulesetSummary = z.object({
  id: z.string(),
  game: z.string(),
  name: z.string(),
  version: z.int(),
  description: z.string(),
  rules: z.unknown(),
  isDefault: z.boolean(),
  seats: z.object({ min: z.int(), max: z.int() }),
  /** It comes from the workshop. */
  isVariant: z.boolean(),
  /** The variant that it is a version of. Null once that is deleted, and for a reader who may not learn its link. */
  variantId: z.string().nullable(),
  /** Who is credited, if it was adopted from the workshop. */
  designerId: z.string().nullable(),
});
/** A version as it is stored, with the numbers of players that it can seat. */
export type RulesetSummary = z.infer<typeof rulesetSummary>;

/** A version for a reader. Its `rules` hold every setting, those added since it was published too. */
export const rulesetView = rulesetSummary.extend({
  /** From Classic as it is shipped. */
  differences: z.array(difference),
});
export type RulesetView = z.infer<typeof rulesetView>;
