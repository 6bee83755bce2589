import { z } from "zod";
import { Visibility } from "@/server/platform/db/generated/client";
import { difference, rulesetView } from "@/server/rulesets/schemas";

export const visibility = z.enum(Visibility);

export const variantSummary = z.object({
  id: z.string(),
  game: z.string(),
  name: z.string(),
  pitch: z.string(),
  owner: z.string(),
  visibility,
  /** Only its owner and admins ever get a variant that has one. */
  takedownReason: z.string().nullable(),
  updatedAt: z.string(),
});
export type VariantSummary = z.infer<typeof variantSummary>;

export const variantPage = z.object({ items: z.array(variantSummary), nextCursor: z.string().nullable() });
export type VariantPage = z.infer<typeof variantPage>;

export const variantView = variantSummary.extend({
  isYours: z.boolean(),
  /** False if it is taken down, its owner is suspended, or the workshop is closed. */
  isPlayable: z.boolean(),
  /** The newest first. */
  versions: z.array(z.object({ rulesetId: z.string(), version: z.int(), notes: z.string(), createdAt: z.string() })),
  /** The version that was asked for, or the newest. */
  ruleset: rulesetView,
  /** From the version before that one. Null for the first. */
  changes: z.array(difference).nullable(),
});
export type VariantView = z.infer<typeof variantView>;
