import type { Db } from "@/server/platform/db/database";
import type { AttemptStatus, Challenge, Prisma } from "@/server/platform/db/generated/client";
import { countBeaten, rankOf, type Tally } from "./ranking";

/** One ended attempt. */
export interface Standing {
  readonly matchId: string;
  /** Both are null once the account has been deleted. */
  readonly userId: string | null;
  readonly name: string | null;
  readonly status: AttemptStatus;
  readonly score: number;
  readonly rank: number;
  /** How many attempts rank below it. */
  readonly beaten: number;
}

export const isSiteDaily = ({ dailyOn, clubId }: Challenge): boolean => dailyOn !== null && clubId === null;

/** The site's dailies are leaderboards: whoever has opted out of those, or is suspended, is shown to nobody else. */
export function listedAttempts(challenge: Challenge, viewerId?: string): Prisma.AttemptWhereInput {
  const ended = { challengeId: challenge.id, score: { not: null } };
  if (!isSiteDaily(challenge)) return ended;
  const isPublic = { user: { isOnLeaderboards: true, suspendedAt: null } };
  return { ...ended, OR: viewerId ? [isPublic, { userId: viewerId }] : [isPublic] };
}

export async function tallyResults(db: Db, where: Prisma.AttemptWhereInput): Promise<Tally[]> {
  const groups = await db.attempt.groupBy({ by: ["isForfeit", "score"], where, _count: true });
  return groups.map(({ isForfeit, score, _count }) => ({ isForfeit, score: score ?? 0, count: _count }));
}

export async function readStandings(
  db: Db,
  where: Prisma.AttemptWhereInput,
  tallies: readonly Tally[],
  take?: number,
): Promise<Standing[]> {
  const attempts = await db.attempt.findMany({
    where,
    include: { user: { select: { name: true } } },
    orderBy: [{ isForfeit: "asc" }, { score: "desc" }, { listedAt: "asc" }, { matchId: "asc" }],
    take,
  });
  return attempts.map(({ matchId, userId, user, status, isForfeit, score }) => {
    const result = { isForfeit, score: score ?? 0 };
    const place = { rank: rankOf(tallies, result), beaten: countBeaten(tallies, result) };
    return { matchId, userId, name: user?.name ?? null, status, score: result.score, ...place };
  });
}

/** Every ended attempt, best first. */
export async function listStandings(db: Db, challengeId: string): Promise<Standing[]> {
  const where = { challengeId, score: { not: null } };
  return readStandings(db, where, await tallyResults(db, where));
}
