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
  /** Once it has opened, whoever has this code may replay it, as with a share link. */
  replayCode: z.string().nullable().default(null),
  /** False for a run on a deal that could be known beforehand. It is then no personal best either. */
  isOnSoloBoard: z.boolean().default(true),
  hasChat: z.boolean(),
  /**
   * `live`: each turn has a deadline, once everybody is ready. `correspondence`: each turn has one, with a reminder, and
   * a vacation stops it. `idle`: there is only a long limit on being left alone, which is a loss. `none`: a
   * match that is left alone for long is closed, and nobody loses.
   */
  deadlines: z.enum(["live", "correspondence", "idle", "none"]),
  sendsNotices: z.boolean(),
  /** What happens when time runs out in a match that never began. */
  noShow: z.enum(["cancel", "forfeit"]),
  /** Set if all the people play on one device. They take turns under a `cover`, or all watch one `shared` screen. */
  device: z.enum(["cover", "shared"]).nullable().default(null),
  /** Whether the host may give a seat open recall. `promised`: they said at creation that another player will have it. */
  help: z.enum(["never", "allowed", "promised"]).default("allowed"),
  /** Whether the result is a user's own achievement, fit for their bests, their profile and the boards. */
  countsForPlayer: z.boolean().default(true),
  /** It is played at a variant, whose owner may replay it once it has opened. Its players are asked what they thought. */
  isPlaytest: z.boolean().default(false),
});
export type Policy = Readonly<z.infer<typeof policySchema>>;

export interface PolicyFacts {
  readonly origin: MatchOrigin;
  readonly seatCount: number;
  readonly turnSeconds: number;
  readonly recall: Recall;
  readonly isPublic: boolean;
  readonly isRulesetListed: boolean;
  readonly isVariant?: boolean;
  /** For one attempt at a shared deal: when all attempts end. */
  readonly closesAt?: Date;
  /** Whether one player's screen shows what the others must not see. */
  readonly hasPrivateViews?: boolean;
  readonly promisesHelp?: boolean;
  readonly isDealPublished?: boolean;
  readonly replayCode?: string | null;
}

/** Others are still playing the same deal, each in their own sitting. */
const ATTEMPT: Partial<Policy> = {
  mayBeRated: false,
  audience: "players",
  isOnSoloBoard: false,
  hasChat: false,
  deadlines: "idle",
  sendsNotices: false,
  noShow: "forfeit",
  help: "never",
};

/** How each origin differs from a casual match. */
const BY_ORIGIN: Record<MatchOrigin, Partial<Policy>> = {
  casual: {},
  daily: ATTEMPT,
  challenge: ATTEMPT,
  season: { noShow: "forfeit", help: "never" },
  playtest: { mayBeRated: false },
  oneDevice: {
    mayBeRated: false,
    audience: "private",
    hasChat: false,
    deadlines: "none",
    sendsNotices: false,
    help: "never",
    countsForPlayer: false,
  },
  practice: { countsForPlayer: false },
};

export function makePolicy(facts: PolicyFacts): Policy {
  const isSolo = facts.seatCount === 1;
  const pace = facts.turnSeconds < LIVE_BELOW_SECONDS ? "live" : "correspondence";
  const closesAt = facts.closesAt?.toISOString() ?? null;
  const screen = facts.hasPrivateViews ? "cover" : "shared";
  const help = facts.promisesHelp ? "promised" : "allowed";
  return {
    isSolo,
    mayBeRated: !isSolo && facts.recall !== "open" && facts.isRulesetListed && !facts.promisesHelp,
    audience: facts.isPublic ? "public" : "private",
    opensAt: closesAt,
    closesAt,
    replayCode: facts.replayCode ?? null,
    isOnSoloBoard: !facts.isDealPublished,
    hasChat: !isSolo,
    deadlines: isSolo ? "idle" : pace,
    sendsNotices: !isSolo,
    noShow: isSolo ? "forfeit" : "cancel",
    device: facts.origin === "oneDevice" ? screen : null,
    help: isSolo ? "never" : help,
    countsForPlayer: !facts.isVariant,
    isPlaytest: facts.isVariant ?? false,
    ...BY_ORIGIN[facts.origin],
  };
}

/** Bots can wait, so a person who has only them for company has no deadline, unless others depend on the result. */
export const policyAtStart = (policy: Policy, people: number): Policy =>
  people === 1 && policy.noShow === "cancel" ? { ...policy, deadlines: "none" } : policy;
