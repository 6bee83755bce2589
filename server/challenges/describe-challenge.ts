import { STRENGTHS } from "@/games/bots";
import { message } from "@/messages/message";
import type { Translator } from "@/messages/translator";
import type { Caller } from "@/server/accounts/authenticate";
import type { Attempt, Challenge } from "@/server/platform/db/generated/client";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { dayOf, endOfDay } from "@/server/platform/time";
import { SITE_SCOPE } from "@/server/rulesets/access";
import { requireRuleset } from "@/server/rulesets/list-rulesets";
import { findObstacle, isClosed, MOST_ATTEMPTS, requireChallenge, requireClub } from "./access";
import { countStreak, findFirstDay, numberOf } from "./calendar";
import { settleIfDue } from "./close-challenge";
import { clubGate } from "./club-gate";
import { countBeaten, countOf, rankOf, spreadOf, type Tally } from "./ranking";
import { type ChallengeView, SITE_BOARDS } from "./schemas";
import { isSiteDaily, listedAttempts, readStandings, tallyResults } from "./standings";

const SHOWN_OF_A_DAILY = 50;

export interface Visit {
  readonly site: Site;
  readonly caller: Caller | null;
  readonly t: Translator;
}

async function describeDay({ site, caller }: Visit, challenge: Challenge): Promise<ChallengeView["daily"]> {
  const { dailyOn: day, dailyBoard } = challenge;
  if (day === null) return null;
  const today = dayOf(site.now());
  return {
    day,
    number: numberOf(day, await findFirstDay(site.db, today)),
    board: SITE_BOARDS.find((board) => board === dailyBoard) ?? null,
    today,
    nextAt: endOfDay(today).toISOString(),
    streak: caller ? await countStreak(site.db, caller.id, challenge, today) : 0,
  };
}

function describeOwn(attempt: Attempt, name: string, tallies: readonly Tally[]): ChallengeView["own"] {
  const { matchId, status, score, isForfeit, botPoints, levels } = attempt;
  if (score === null) return { matchId, status, result: null };
  const place = { rank: rankOf(tallies, { isForfeit, score }), beaten: countBeaten(tallies, { isForfeit, score }) };
  return { matchId, status, result: { name, score, ...place, botPoints, levels } };
}

/** The only way out for a challenge. Each field is named, and the seed is not among them. */
export async function describeChallenge(visit: Visit, challenge: Challenge): Promise<ChallengeView> {
  const { site, caller, t } = visit;
  const { db } = site;
  const { id: challengeId, creatorId } = challenge;
  const hasClosed = isClosed(site, challenge);
  const listed = listedAttempts(challenge, caller?.id);
  const tallies = await tallyResults(db, listed);
  const [standings, ruleset, creator, own, playing, daily] = await Promise.all([
    readStandings(db, listed, tallies, isSiteDaily(challenge) ? SHOWN_OF_A_DAILY : 2 * MOST_ATTEMPTS),
    requireRuleset(db, challenge.rulesetId),
    creatorId ? db.user.findUnique({ where: { id: creatorId }, select: { name: true } }) : null,
    caller && db.attempt.findFirst({ where: { challengeId, userId: caller.id } }),
    db.attempt.count({ where: { challengeId, status: "playing" } }),
    describeDay(visit, challenge),
  ]);
  const obstacle = own ? null : await findObstacle(site, db, challenge, caller);
  const rounds = challenge.clubId && !daily ? await clubGate(site).findRounds?.(db, [challengeId]) : undefined;
  const replayCode = hasClosed ? challenge.replayCode : null;
  return {
    code: challengeId,
    game: challenge.game,
    ruleset: { id: ruleset.id, name: ruleset.name, version: ruleset.version },
    isPlaytest: ruleset.scope !== SITE_SCOPE,
    bot: STRENGTHS.find((strength) => strength === challenge.bot) ?? null,
    status: hasClosed ? "closed" : "open",
    closesAt: challenge.closesAt.toISOString(),
    admits: challenge.admits,
    club: await requireClub(site, db, caller, challenge.clubId),
    season: rounds?.get(challengeId) ?? null,
    creator: creator?.name ?? null,
    isCreator: creatorId === caller?.id,
    daily,
    standings: standings.map(({ name, score, rank, status, userId, matchId }) => ({
      name: name ?? t("people:formerPlayer"),
      score,
      rank,
      status,
      isYou: userId === caller?.id,
      matchId: replayCode === null ? null : matchId,
    })),
    ended: countOf(tallies),
    playing,
    spread: spreadOf(tallies),
    own: caller && own && describeOwn(own, caller.name, tallies),
    obstacle: obstacle && (obstacle.reason ? t(obstacle.reason) : obstacle.message),
    replayCode,
  };
}

export async function getChallenge(visit: Visit, code: string): Promise<ChallengeView> {
  const { site, caller } = visit;
  const challenge = await requireChallenge(site.db, code);
  await requireClub(site, site.db, caller, challenge.clubId);
  await settleIfDue(site, challenge);
  return describeChallenge(visit, challenge);
}

/** The challenge in which this match is the caller's attempt. */
export async function requireChallengeOf({ db }: Site, caller: Caller, matchId: string): Promise<Challenge> {
  const attempt = await db.attempt.findFirst({ where: { matchId, userId: caller.id }, select: { challenge: true } });
  if (!attempt) throw new Refusal("NOT_FOUND", message("challenge-api:notAnAttempt"));
  return attempt.challenge;
}
