import { z } from "zod";
import { STRENGTHS } from "@/games/bots";
import { AttemptStatus, ChallengeAudience } from "@/server/platform/db/generated/enums";

export const SITE_BOARDS = ["ranked", "guests"] as const;
export type SiteBoard = (typeof SITE_BOARDS)[number];

export const clubLink = z.object({ id: z.string(), name: z.string(), path: z.string() });

/** Where a challenge stands in a club's season. */
const seasonRound = z.object({ id: z.string(), club: z.string(), number: z.int(), round: z.int() });
export type SeasonRound = z.infer<typeof seasonRound>;

const standingLine = z.object({
  name: z.string(),
  /** A solo run's points, or the margin over the bot. */
  score: z.number(),
  rank: z.int(),
  status: z.enum(AttemptStatus),
  isYou: z.boolean(),
  /** Null until its replay can be opened with the challenge's `replayCode`. */
  matchId: z.string().nullable(),
});
export type StandingLine = z.infer<typeof standingLine>;

const ownAttempt = z.object({
  matchId: z.string(),
  status: z.enum(AttemptStatus),
  /** Null while it runs, and if it was cancelled. */
  result: z
    .object({
      name: z.string(),
      score: z.number(),
      rank: z.int(),
      beaten: z.int(),
      botPoints: z.number().nullable(),
      levels: z.int().nullable(),
    })
    .nullable(),
});

const dailyFacts = z.object({
  day: z.string(),
  /** The site's first daily is number 1. */
  number: z.int(),
  /** Null for a club's. */
  board: z.enum(SITE_BOARDS).nullable(),
  today: z.string(),
  /** When today's ends and the next begins. */
  nextAt: z.string(),
  /** On how many days in a row the viewer has played, up to today or yesterday. */
  streak: z.int(),
});

export const challengeView = z.object({
  /** Null for a daily that nobody has played yet. */
  code: z.string().nullable(),
  game: z.string(),
  ruleset: z.object({ id: z.string(), name: z.string(), version: z.int() }),
  /** Its ruleset is a version of a variant, whose designer can replay the attempts after the close. */
  isPlaytest: z.boolean(),
  bot: z.enum(STRENGTHS).nullable(),
  status: z.enum(["open", "closed"]),
  closesAt: z.string(),
  admits: z.enum(ChallengeAudience),
  club: clubLink.nullable(),
  season: seasonRound.nullable(),
  creator: z.string().nullable(),
  isCreator: z.boolean(),
  daily: dailyFacts.nullable(),
  /** Ended attempts, best first. The site's dailies list only the first 50. */
  standings: z.array(standingLine),
  ended: z.int(),
  playing: z.int(),
  spread: z.array(z.object({ from: z.number(), to: z.number(), count: z.int() })),
  own: ownAttempt.nullable(),
  /** Why the viewer cannot start an attempt, if they have none. */
  obstacle: z.string().nullable(),
  /** After the close, it serves as the `shareCode` of every attempt. */
  replayCode: z.string().nullable(),
});
export type ChallengeView = z.infer<typeof challengeView>;

export const challengeSummary = z.object({
  code: z.string(),
  game: z.string(),
  status: z.enum(["open", "closed"]),
  closesAt: z.string(),
  creator: z.string().nullable(),
  isCreator: z.boolean(),
  season: seasonRound.nullable(),
  ended: z.int(),
  /** How the viewer's attempt stands, if they have one. */
  own: z.enum(AttemptStatus).nullable(),
});
export type ChallengeSummary = z.infer<typeof challengeSummary>;
