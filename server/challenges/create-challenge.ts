import type { Strength } from "@/games/bots";
import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import { loadVisibleMatch, requireSeat } from "@/server/matches/views/access";
import type { Db } from "@/server/platform/db/database";
import type { Challenge, ChallengeAudience } from "@/server/platform/db/generated/client";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import { enqueue, makeJob } from "@/server/platform/jobs/queue";
import { withinLimits } from "@/server/platform/limits";
import type { Site } from "@/server/platform/site";
import { after, DAY, SECOND } from "@/server/platform/time";
import { newId, newSeed, newToken } from "@/server/platform/tokens";
import { chooseRuleset, chooseSuccessor, getRuleset } from "@/server/rulesets/list-rulesets";
import { requireGame } from "@/server/rulesets/require-game";
import type { RulesetSummary } from "@/server/rulesets/schemas";
import { requireClub } from "./access";
import { settleKind } from "./close-challenge";

export const OPEN_SECONDS = { least: 1, usual: (3 * DAY) / SECOND, most: (30 * DAY) / SECOND } as const;
const USUAL_BOT: Strength = "sharp";

export interface ChallengePlan {
  /** Any version. The caller has checked that it may be used. */
  readonly rulesetId: string;
  readonly closesAt: Date;
  /** It is ignored in a game that can be played alone. */
  readonly bot?: Strength;
  /** With a `clubId`, only that club's members are admitted, whatever this says. */
  readonly admits?: Exclude<ChallengeAudience, "club">;
  readonly clubId?: string;
  /** Nobody can close a challenge early that has no creator. */
  readonly creatorId?: string;
}

/** A challenge with a fresh deal, not yet stored. */
export async function draftChallenge(site: Site, db: Db, plan: ChallengePlan): Promise<Challenge> {
  const { rulesetId, closesAt, bot = USUAL_BOT, admits = "anybody", clubId = null, creatorId = null } = plan;
  const { game, seats } = await getRuleset(db, rulesetId);
  return {
    id: newId(),
    game,
    rulesetId,
    seed: newSeed(),
    bot: seats.min === 1 ? null : bot,
    admits: clubId ? "club" : admits,
    clubId,
    creatorId,
    dailyOn: null,
    dailyBoard: null,
    replayCode: newToken(),
    createdAt: site.now(),
    closesAt,
    settledAt: null,
  };
}

/** Stores it with the job that closes it. A daily that somebody else has just stored is left alone. */
export async function storeChallenge(site: Site, tx: Db, challenge: Challenge): Promise<void> {
  const { count } = await tx.challenge.createMany({ data: challenge, skipDuplicates: true });
  if (count > 0) await enqueue(site, tx, [makeJob(settleKind, { challengeId: challenge.id }, challenge.closesAt)]);
}

/** Call it inside a transaction. It checks no rights and counts against no limit. The result holds the seed. */
export async function createChallenge(site: Site, tx: Db, plan: ChallengePlan): Promise<Challenge> {
  const challenge = await draftChallenge(site, tx, plan);
  await storeChallenge(site, tx, challenge);
  return challenge;
}

export interface ChallengeRequest {
  readonly game: string;
  readonly rulesetId?: string;
  /** One of the caller's matches, whose rules to use in place of `rulesetId`. */
  readonly matchId?: string;
  readonly closesInSeconds: number;
  readonly bot?: Strength;
  readonly admits: "anybody" | "confirmed";
  readonly clubId?: string;
}

async function chooseRules({ db }: Site, caller: Caller, request: ChallengeRequest): Promise<RulesetSummary> {
  const game = requireGame(request.game);
  if (request.matchId === undefined) return chooseRuleset(db, game, request.rulesetId, caller);
  const match = await loadVisibleMatch(db, caller, request.matchId);
  requireSeat(match, caller);
  if (match.game.id !== game.id) throw new Refusal("BAD_REQUEST", message("challenge-api:otherGame"));
  return chooseSuccessor(db, game, match.ruleset.id, caller);
}

/** A challenge that a person makes, and can close. */
export async function openChallenge(site: Site, caller: Caller, request: ChallengeRequest): Promise<{ code: string }> {
  const { closesInSeconds, bot, admits, clubId } = request;
  const { id: rulesetId } = await chooseRules(site, caller, request);
  await requireClub(site, site.db, caller, clubId);
  const closesAt = after(site.now(), closesInSeconds * SECOND);
  const plan = { rulesetId, closesAt, bot, admits, clubId, creatorId: caller.id };
  const { id } = await withinLimits(site.limits, [["challengesByUser", caller.id]], () =>
    transact(site, (tx) => createChallenge(site, tx, plan)),
  );
  return { code: id };
}
