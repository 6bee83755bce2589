import { z } from "zod";
import { STRENGTHS } from "@/games/bots";
import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import { asSeatHolder } from "@/server/matches/lobby/change-lobby";
import { getMatch } from "@/server/matches/play/read-match";
import { type Attempt, createMatch, type NewMatch } from "@/server/matches/store/create-match";
import type { StoredMatch } from "@/server/matches/store/stored-match";
import { transactMatches } from "@/server/matches/store/transaction";
import { presentMatch } from "@/server/matches/views/present";
import type { MatchView } from "@/server/matches/views/schemas";
import { type Db, isUniqueViolation } from "@/server/platform/db/database";
import type { Challenge } from "@/server/platform/db/generated/client";
import { Refusal } from "@/server/platform/errors";
import { withinLimits } from "@/server/platform/limits";
import type { Site } from "@/server/platform/site";
import { hashToken } from "@/server/platform/tokens";
import { requirePlayable } from "@/server/rulesets/access";
import { getRuleset, requireRuleset } from "@/server/rulesets/list-rulesets";
import { findObstacle, isClosed, requireChallenge, requireClub } from "./access";

export interface StartOptions {
  /** In a game with a timer, the run begins paused, so that no time passes while its page loads. */
  readonly waitsForStart: boolean;
}

/** The seed alone decides the deal and the seats, since every salt is empty. So everybody gets the same seat. */
async function planSeats(site: Site, tx: Db, caller: Caller, challenge: Challenge): Promise<Omit<NewMatch, "origin">> {
  const { rulesetId, bot } = challenge;
  const seatCount = bot === null ? 1 : (await getRuleset(tx, rulesetId)).seats.min;
  const bots = Array.from({ length: seatCount - 1 }, () => ({ bot: z.enum(STRENGTHS).parse(bot) }));
  return { rulesetId, seatCount, holders: [await asSeatHolder(site, tx, caller, ""), ...bots], hostId: caller.id };
}

function describeAttempt(challenge: Challenge, caller: Caller): Attempt {
  const { id, seed, closesAt, admits, bot, dailyOn, dailyBoard, replayCode } = challenge;
  const player = admits === "confirmed" ? caller.email : caller.id;
  // The daily leaderboard reads these runs by their day, and their keys have always been made from it.
  const day = dailyBoard === "ranked" && bot === null ? dailyOn : null;
  return { seed, closesAt, key: hashToken(`${day ?? id} ${player}`), dailyOn: day ?? undefined, replayCode };
}

async function createAttempt(
  site: Site,
  tx: Db,
  caller: Caller,
  code: string,
  { waitsForStart }: StartOptions,
): Promise<StoredMatch> {
  // A close waits for this lock, so it cannot miss the attempt.
  await tx.$executeRaw`SELECT 1 FROM "Challenge" WHERE id = ${code} FOR SHARE`;
  const challenge = await requireChallenge(tx, code);
  const obstacle = await findObstacle(site, tx, challenge, caller);
  if (obstacle) throw obstacle;
  const match = await createMatch(site, tx, {
    ...(await planSeats(site, tx, caller, challenge)),
    origin: challenge.dailyOn ? "daily" : "challenge",
    attempt: describeAttempt(challenge, caller),
    waitsForStart,
  });
  await tx.attempt.createMany({
    data: { matchId: match.id, challengeId: code, userId: caller.id, status: "playing", listedAt: site.now() },
  });
  return match;
}

async function start(site: Site, caller: Caller, create: (tx: Db) => Promise<StoredMatch>): Promise<MatchView> {
  const match = await withinLimits(site.limits, [["matchesByUser", caller.id]], () =>
    transactMatches(site, create, { by: caller.id }),
  );
  return presentMatch(site, match, caller);
}

/** Gives the caller's one attempt, and starts it if need be. */
export async function playChallenge(
  site: Site,
  caller: Caller,
  code: string,
  options: StartOptions,
): Promise<MatchView> {
  async function findOwn(): Promise<MatchView | null> {
    const own = await site.db.attempt.findFirst({ where: { challengeId: code, userId: caller.id } });
    return own && getMatch(site, caller, own.matchId);
  }
  const own = await findOwn();
  if (own) return own;
  await requireClub(site, site.db, caller, (await requireChallenge(site.db, code)).clubId);
  try {
    return await start(site, caller, (tx) => createAttempt(site, tx, caller, code, options));
  } catch (error) {
    if (!isUniqueViolation(error)) throw error;
    const meanwhile = await findOwn();
    if (meanwhile) return meanwhile;
    throw new Refusal("CONFLICT", message("challenge-api:attemptUsed"));
  }
}

/** A match on the deal of a closed challenge. It counts on no board, and can be played any number of times. */
export async function practise(site: Site, caller: Caller, code: string, options: StartOptions): Promise<MatchView> {
  const challenge = await requireChallenge(site.db, code);
  await requireClub(site, site.db, caller, challenge.clubId);
  await requirePlayable(site.db, caller, await requireRuleset(site.db, challenge.rulesetId));
  const isOver = async (): Promise<boolean> =>
    (await site.db.attempt.count({ where: { challengeId: code, status: "playing" } })) === 0;
  if (!challenge.settledAt && !(isClosed(site, challenge) && (await isOver()))) {
    throw new Refusal("FORBIDDEN", message("challenge-api:stillOpen"));
  }
  return start(site, caller, async (tx) =>
    createMatch(site, tx, {
      ...(await planSeats(site, tx, caller, challenge)),
      origin: "practice",
      seed: challenge.seed,
      waitsForStart: options.waitsForStart,
    }),
  );
}
