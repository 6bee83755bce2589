import { z } from "zod";
import type { MatchOrigin, Recall } from "@/server/platform/db/generated/client";
import { HOUR, SECOND } from "@/server/platform/time";

/** At a quicker pace than this, everybody is expected to be at the match's page. */
const LIVE_BELOW_SECONDS = HOUR / SECOND;

/** It is stored with each match, so a field that is added later needs a default that is true of older matches. */
export const policySchema = z.object({
  /** A solo run has a score of its own, and no recap. */
  isSolo: z.boolean(),
  /** It is rated only if every seat also has an account, and every player has a turn. */
  mayBeRated: z.boolean(),
  /** Who sees the board during play: only the `players`; admins too, if it is `private`; or anybody. */
  audience: z.enum(["players", "private", "public"]),
  /** A finished match keeps its faces and seed hidden until then. */
  opensAt: z.iso.datetime().nullable(),
  /** A match that is still running then ends. */
  closesAt: z.iso.datetime().nullable(),
  hasChat: z.boolean(),
  /**
   * `live`: each turn has a deadline, once everybody is ready. `correspondence`: each turn has one, with a reminder, and
   * a vacation stops it. `idle`: there is only a long limit on being left alone.
   */
  deadlines: z.enum(["live", "correspondence", "idle"]),
  sendsNotices: z.boolean(),
  /** What happens when time runs out in a match that never began. */
  noShow: z.enum(["cancel", "forfeit"]),
});
export type Policy = Readonly<z.infer<typeof policySchema>>;

export interface PolicyFacts {
  readonly origin: MatchOrigin;
  readonly seatCount: number;
  readonly turnSeconds: number;
  readonly recall: Recall;
  readonly isPublic: boolean;
  readonly isRulesetListed: boolean;
  /** For one attempt at a shared deal: when all attempts end. */
  readonly closesAt?: Date;
}

/** Others are still playing the same deal, each in their own sitting. */
const ATTEMPT: Partial<Policy> = {
  mayBeRated: false,
  audience: "players",
  hasChat: false,
  deadlines: "idle",
  sendsNotices: false,
  noShow: "forfeit",
};

/** How each origin differs from a casual match. */
const BY_ORIGIN: Record<MatchOrigin, Partial<Policy>> = {
  casual: {},
  daily: ATTEMPT,
  challenge: ATTEMPT,
  season: { noShow: "forfeit" },
  playtest: { mayBeRated: false },
  oneDevice: { mayBeRated: false, audience: "private", hasChat: false, deadlines: "idle", sendsNotices: false },
};

export function makePolicy(facts: PolicyFacts): Policy {
  const isSolo = facts.seatCount === 1;
  const pace = facts.turnSeconds < LIVE_BELOW_SECONDS ? "live" : "correspondence";
  const closesAt = facts.closesAt?.toISOString() ?? null;
  return {
    isSolo,
    mayBeRated: !isSolo && facts.recall !== "open" && facts.isRulesetListed,
    audience: facts.isPublic ? "public" : "private",
    opensAt: closesAt,
    closesAt,
    hasChat: !isSolo,
    deadlines: isSolo ? "idle" : pace,
    sendsNotices: !isSolo,
    noShow: isSolo ? "forfeit" : "cancel",
    ...BY_ORIGIN[facts.origin],
  };
}
