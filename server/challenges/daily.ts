import { z } from "zod";
import { games } from "@/games";
import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import type { MatchView } from "@/server/matches/views/schemas";
import { type Challenge, Prisma } from "@/server/platform/db/generated/client";
import { AttemptStatus } from "@/server/platform/db/generated/enums";
import { queryRows } from "@/server/platform/db/rows";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { dayOf, endOfDay } from "@/server/platform/time";
import { chooseRuleset } from "@/server/rulesets/list-rulesets";
import { requireGame } from "@/server/rulesets/require-game";
import { requireClub } from "./access";
import { findFirstDay, numberOf } from "./calendar";
import { settleIfDue } from "./close-challenge";
import { draftChallenge, storeChallenge } from "./create-challenge";
import { describeChallenge, type Visit } from "./describe-challenge";
import { playChallenge, practise, type StartOptions } from "./play-challenge";
import type { ChallengeView, SiteBoard } from "./schemas";

/** Each game has a deal a day for the ranked board, one for the guests' board, and one for each club. */
export interface DailyRequest {
  readonly game: string;
  /** Today, unless it is given. */
  readonly day?: string;
  /** The one that the caller plays on, unless it is given. */
  readonly board?: SiteBoard;
  readonly clubId?: string;
}

interface DailyKey {
  readonly game: string;
  readonly dailyOn: string;
  readonly dailyBoard: string;
}

const boardOf = (caller: Caller | null): SiteBoard => (caller?.email ? "ranked" : "guests");

async function keyOf(site: Site, caller: Caller | null, request: DailyRequest): Promise<DailyKey> {
  const today = dayOf(site.now());
  const { day = today, board = boardOf(caller), clubId } = request;
  await requireClub(site, site.db, caller, clubId);
  if (day > today || (day < today && day < (await findFirstDay(site.db, today)))) {
    throw new Refusal("NOT_FOUND", message("challenge-api:noSuchDay"));
  }
  return { game: requireGame(request.game).id, dailyOn: day, dailyBoard: clubId ?? board };
}

const findDaily = ({ db }: Site, key: DailyKey): Promise<Challenge | null> =>
  db.challenge.findUnique({ where: { dailyOn_game_dailyBoard: key } });

async function draftDaily(site: Site, key: DailyKey, clubId: string | undefined): Promise<Challenge> {
  const { id: rulesetId } = await chooseRuleset(site.db, requireGame(key.game), undefined);
  const admits = key.dailyBoard === "ranked" ? "confirmed" : "unconfirmed";
  const plan = { rulesetId, closesAt: endOfDay(key.dailyOn), admits, clubId } as const;
  return { ...(await draftChallenge(site, site.db, plan)), ...key };
}

/** The day's first player draws the deal. */
async function ensureDaily(site: Site, caller: Caller, request: DailyRequest): Promise<Challenge> {
  const key = await keyOf(site, caller, request);
  const stored = await findDaily(site, key);
  if (stored) return stored;
  const draft = await draftDaily(site, key, request.clubId);
  await transact(site, (tx) => storeChallenge(site, tx, draft));
  return site.db.challenge.findUniqueOrThrow({ where: { dailyOn_game_dailyBoard: key } });
}

export async function getDaily(visit: Visit, request: DailyRequest): Promise<ChallengeView> {
  const { site, caller } = visit;
  const key = await keyOf(site, caller, request);
  const stored = await findDaily(site, key);
  if (stored) await settleIfDue(site, stored);
  const view = await describeChallenge(visit, stored ?? (await draftDaily(site, key, request.clubId)));
  return stored ? view : { ...view, code: null, replayCode: null };
}

/** Gives the caller's one attempt at today's deal, and starts it if need be. */
export async function playDaily(
  site: Site,
  caller: Caller,
  { game, clubId, waitsForStart }: Pick<DailyRequest, "game" | "clubId"> & StartOptions,
): Promise<MatchView> {
  return playChallenge(site, caller, (await ensureDaily(site, caller, { game, clubId })).id, { waitsForStart });
}

export async function practiseDaily(
  site: Site,
  caller: Caller,
  input: DailyRequest & StartOptions,
): Promise<MatchView> {
  return practise(site, caller, (await ensureDaily(site, caller, input)).id, input);
}

export const dailyStatus = z.object({
  day: z.string(),
  game: z.string(),
  /** The caller's attempt. `score` is null until it is over. */
  attempt: z.object({ matchId: z.string(), score: z.number().nullable() }).nullable(),
});
export type DailyStatus = z.infer<typeof dailyStatus>;

const ownAttempt = z.object({ matchId: z.string(), status: z.enum(AttemptStatus), score: z.number().nullable() });
const attemptRow = ownAttempt.extend({ game: z.string() });

export const todaysDailies = z.object({
  day: z.string(),
  number: z.int(),
  endsAt: z.string(),
  games: z.array(
    z.object({
      game: z.string(),
      attempt: ownAttempt.nullable(),
    }),
  ),
});
export type TodaysDailies = z.infer<typeof todaysDailies>;

/** How the caller stands in each game today, on their own board. */
export async function listTodaysDailies({ pool, now }: Site, caller: Caller | null): Promise<TodaysDailies> {
  const day = dayOf(now());
  // The home page asks this each time, and Prisma would need two queries.
  const query = Prisma.sql`
    SELECT c.game, a."matchId", a.status::text, a.score FROM "Attempt" a JOIN "Challenge" c ON c.id = a."challengeId"
    WHERE a."userId" = ${caller?.id} AND c."dailyOn" = ${day} AND c."dailyBoard" = ${boardOf(caller)}`;
  const attempts = caller ? await queryRows(pool, attemptRow, query) : [];
  return {
    day,
    number: numberOf(day, await findFirstDay(pool, day)),
    endsAt: endOfDay(day).toISOString(),
    games: games.map(({ id }) => ({
      game: id,
      attempt: attempts.find(({ game }) => game === id) ?? null,
    })),
  };
}
