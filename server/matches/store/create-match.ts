import { commitTo } from "@/games/engine/deal";
import type { Db } from "@/server/platform/db/database";
import type { MatchOrigin, Recall } from "@/server/platform/db/generated/client";
import type { Site } from "@/server/platform/site";
import { newId, newSeed, newToken } from "@/server/platform/tokens";
import { SITE_SCOPE } from "@/server/rulesets/access";
import { requireGame } from "@/server/rulesets/require-game";
import { PACE_SECONDS } from "./deadlines";
import { pauseAtStart } from "./pause-at-start";
import { makePolicy } from "./policy";
import { saveMatch } from "./save-match";
import { newSeat, type SeatHolder } from "./seats";
import { reloadMatch, type StoredMatch } from "./stored-match";

/** One player's attempt at a deal that others play too. */
export interface Attempt {
  readonly seed: string;
  /** Unique among matches, so that nobody gets a second attempt. */
  readonly key: string;
  readonly closesAt: Date;
  readonly dailyOn?: string;
  readonly replayCode?: string | null;
}

export interface NewMatch {
  readonly origin: MatchOrigin;
  readonly rulesetId: string;
  readonly seatCount: number;
  /** In the order of joining. If they fill the seats, the match starts at once. */
  readonly holders: readonly SeatHolder[];
  readonly hostId?: string;
  readonly recall?: Recall;
  readonly turnSeconds?: number;
  readonly isPublic?: boolean;
  readonly attempt?: Attempt;
  /** The host means another player to have open recall. If there is only one other, they get it at the start. */
  readonly promisesHelp?: boolean;
  /** A run against the clock is dealt paused, and begins with the move `resume`. Other matches wait by themselves. */
  readonly waitsForStart?: boolean;
  /** For practice on a deal that has been published. */
  readonly seed?: string;
}

/** Call it inside `transactMatches`. The caller has checked that the ruleset allows this many seats. */
export async function createMatch(site: Site, tx: Db, plan: NewMatch): Promise<StoredMatch> {
  const { origin, rulesetId, seatCount, holders, hostId, attempt } = plan;
  const { recall = "once", turnSeconds = PACE_SECONDS.usual, isPublic = false } = plan;
  if (holders.length > seatCount) throw new RangeError(`${holders.length} players do not fit in ${seatCount} seats.`);
  const ruleset = await tx.ruleset.findUniqueOrThrow({
    where: { id: rulesetId },
    select: { id: true, game: true, status: true, scope: true },
  });
  const game = requireGame(ruleset.game);
  const settings = { origin, seatCount, turnSeconds, recall, isPublic };
  const policy = makePolicy({
    ...settings,
    isRulesetListed: ruleset.status !== "unlisted",
    isVariant: ruleset.scope !== SITE_SCOPE,
    closesAt: attempt?.closesAt,
    hasPrivateViews: game.hasHands || holders.some((holder) => !("bot" in holder) && holder.hasOpenRecall),
    promisesHelp: plan.promisesHelp,
    isDealPublished: plan.seed !== undefined,
    replayCode: attempt?.replayCode,
  });
  const id = newId();
  const seed = attempt?.seed ?? plan.seed ?? newSeed();
  const dailyOn = attempt?.dailyOn ?? null;
  const now = site.now();
  await tx.match.createMany({
    data: {
      ...settings,
      id,
      policy,
      isPublic: policy.audience === "public",
      game: game.id,
      engineVersion: game.engineVersion,
      rulesetId,
      dailyOn,
      attemptKey: attempt?.key,
      hostId,
      inviteCode: newToken(),
      seed,
      commitment: commitTo(seed),
      status: "open",
      // Each seat counts as taken at a revision of its own.
      revision: Math.max(0, holders.length - 1),
      createdAt: now,
      updatedAt: now,
      aliveAt: now,
    },
  });
  const data = holders.map((holder, key) => newSeat({ id, game, ruleset, dailyOn }, key, holder, now));
  await tx.seat.createMany({ data });
  const open = await reloadMatch(tx, id);
  const match = await saveMatch(site, tx, open, open);
  return plan.waitsForStart ? pauseAtStart(tx, match) : match;
}
