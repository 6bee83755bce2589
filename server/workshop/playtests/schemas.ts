import { z } from "zod";
import { difference } from "@/server/rulesets/schemas";

/** Each is answered from 1 to 5. For `length`, 3 is just right. */
export const QUESTIONS = ["fun", "clarity", "length"] as const;
export type Question = (typeof QUESTIONS)[number];
export const LONGEST_COMMENT = 1000;

export const playtestView = z.object({
  rulesetId: z.string(),
  game: z.string(),
  name: z.string(),
  version: z.int(),
  /** Null once the variant has been deleted or taken down. Its pitch and notes are then empty. */
  designer: z.string().nullable(),
  isYours: z.boolean(),
  pitch: z.string(),
  notes: z.string(),
  differences: z.array(difference),
});
export type PlaytestView = z.infer<typeof playtestView>;

export const playtestOffer = playtestView.extend({
  seats: z.object({ min: z.int(), max: z.int() }),
  /** Why the viewer cannot play it now, if so. */
  obstacle: z.string().nullable(),
  /** The table that `others` would seat the viewer at. Null if it would open a new one. */
  table: z.object({ seats: z.int(), seated: z.int() }).nullable(),
  hasChallenge: z.boolean(),
  /** The viewer's newest unfinished match at this version. */
  ownMatchId: z.string().nullable(),
});
export type PlaytestOffer = z.infer<typeof playtestOffer>;

const rating = z.int().min(1).max(5).nullable();
export const ratings = z.object({ fun: rating, clarity: rating, length: rating });

export const answers = ratings.extend({ comment: z.string() });
export type Answers = z.infer<typeof answers>;

/** `players` is how many people have answered that question. */
const average = z.object({ mean: z.number().nullable(), players: z.int() });
export const averages = z.object({ fun: average, clarity: average, length: average });
export type Averages = z.infer<typeof averages>;

const response = answers.extend({
  id: z.string(),
  name: z.string(),
  at: z.string(),
  isNew: z.boolean(),
  /** Null until the match can be replayed. */
  matchId: z.string().nullable(),
});
export type FeedbackResponse = z.infer<typeof response>;
export const responsePage = z.object({ items: z.array(response), nextCursor: z.string().nullable() });
export type ResponsePage = z.infer<typeof responsePage>;

export const feedbackNews = z.array(
  z.object({ variantId: z.string(), rulesetId: z.string(), name: z.string(), version: z.int(), count: z.int() }),
);
export type FeedbackNews = z.infer<typeof feedbackNews>;

export const playtestLink = z.object({
  /** Null until a link is made, and once it has been stopped. */
  code: z.string().nullable(),
  /** Why no link would work now, if so. */
  obstacle: z.string().nullable(),
});
export type PlaytestLink = z.infer<typeof playtestLink>;
