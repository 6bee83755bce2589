import { z } from "zod";
import { MatchStatus, PairingResult, SeasonFormat, SeasonStatus } from "@/server/platform/db/generated/enums";

/** Each `entrant`, and each number in a pairing, is a place in `entrants`. */
export const seasonView = z.object({
  id: z.string(),
  number: z.int(),
  club: z.object({ id: z.string(), name: z.string() }),
  game: z.string(),
  format: z.enum(SeasonFormat),
  status: z.enum(SeasonStatus),
  ruleset: z.object({ id: z.string(), name: z.string() }),
  turnSeconds: z.int(),
  roundSeconds: z.int(),
  round: z.int(),
  /** Null before the start, if it follows from the number of entrants. */
  rounds: z.int().nullable(),
  isOrganiser: z.boolean(),
  /** The caller's place in `entrants`. */
  you: z.int().nullable(),
  /** Before the start, those who would be entered now. */
  entrants: z.array(z.object({ name: z.string(), hasWithdrawn: z.boolean(), isWinner: z.boolean() })),
  /** Without those who have been struck from the table. */
  standings: z.array(
    z.object({
      entrant: z.int(),
      name: z.string(),
      rank: z.int(),
      points: z.number(),
      tieBreak: z.number().nullable(),
      played: z.int(),
      won: z.int(),
    }),
  ),
  /** The earliest round in `pairings` and `matches`. It is above 1 if earlier ones have been left out. */
  fromRound: z.int(),
  pairings: z.array(
    z.object({
      round: z.int(),
      slot: z.int(),
      leg: z.int(),
      first: z.int(),
      second: z.int().nullable(),
      matchId: z.string().nullable(),
      result: z.enum(PairingResult).nullable(),
      forfeited: z.array(z.int()).readonly(),
      /** In a knockout, who goes on. */
      survivor: z.int().nullable(),
      waitingFor: z.array(z.int()),
      deadlineAt: z.string().nullable(),
    }),
  ),
  matches: z.array(
    z.object({ id: z.string(), round: z.int(), players: z.array(z.string()), status: z.enum(MatchStatus) }),
  ),
  /** The caller has ended their attempt at the latest deal. */
  hasPlayedDeal: z.boolean(),
  deals: z.array(
    z.object({
      round: z.int(),
      code: z.string(),
      closesAt: z.string(),
      /** For each entrant, null if they did not take part. Null as a whole until the round has closed. */
      points: z.array(z.int().nullable()).nullable(),
    }),
  ),
});
export type SeasonView = z.infer<typeof seasonView>;

export const seasonLink = z.object({ id: z.string(), number: z.int(), round: z.int(), club: z.string() }).nullable();
export type SeasonOfMatch = NonNullable<z.infer<typeof seasonLink>>;
