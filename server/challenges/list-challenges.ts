import type { Caller } from "@/server/accounts/authenticate";
import type { Prisma } from "@/server/platform/db/generated/client";
import type { Chore } from "@/server/platform/housekeeping";
import { deleteInBatches } from "@/server/platform/housekeeping";
import type { Site } from "@/server/platform/site";
import { after, DAY } from "@/server/platform/time";
import { isClosed, requireClub } from "./access";
import { clubGate } from "./club-gate";
import type { ChallengeSummary } from "./schemas";

const SHOWN = 20;
const SHOWN_AFTER_CLOSE = 3 * DAY;
const UNPLAYED_KEPT = 30 * DAY;

/** Those that the caller has made, has tried or is to play in a season, except in clubs that they have left. */
async function ofCaller(site: Site, { id: userId }: Caller, since: Date): Promise<Prisma.ChallengeWhereInput> {
  const clubs = await clubGate(site).listClubs(site.db, userId);
  const rounds = clubs.length > 0 ? await clubGate(site).listOpenRounds?.(site.db, userId, site.now()) : [];
  const tried = await site.db.attempt.findMany({
    where: { userId, challenge: { dailyOn: null, closesAt: { gt: since } } },
    select: { challengeId: true },
    orderBy: { listedAt: "desc" },
    take: SHOWN,
  });
  return {
    AND: [
      {
        OR: [
          { creatorId: userId },
          { id: { in: rounds ?? [] } },
          { id: { in: tried.map(({ challengeId }) => challengeId) } },
        ],
      },
      { OR: [{ clubId: null }, { clubId: { in: clubs.map(({ id }) => id) } }] },
    ],
  };
}

/** The caller's or a club's challenges that are open or have just closed, the last to close first. */
export async function listChallenges(site: Site, caller: Caller, clubId?: string): Promise<ChallengeSummary[]> {
  await requireClub(site, site.db, caller, clubId);
  const since = after(site.now(), -SHOWN_AFTER_CLOSE);
  const whose = clubId === undefined ? await ofCaller(site, caller, since) : { clubId };
  const challenges = await site.db.challenge.findMany({
    where: { ...whose, dailyOn: null, closesAt: { gt: since } },
    include: {
      creator: { select: { name: true } },
      attempts: { where: { userId: caller.id }, select: { status: true } },
    },
    orderBy: { closesAt: "desc" },
    take: SHOWN,
  });
  const counts = await site.db.attempt.groupBy({
    by: ["challengeId"],
    where: { challengeId: { in: challenges.map(({ id }) => id) }, score: { not: null } },
    _count: true,
  });
  const inClubs = challenges.filter((challenge) => challenge.clubId).map(({ id }) => id);
  const rounds = inClubs.length > 0 ? await clubGate(site).findRounds?.(site.db, inClubs) : undefined;
  return challenges.map((challenge) => ({
    code: challenge.id,
    game: challenge.game,
    status: isClosed(site, challenge) ? "closed" : "open",
    closesAt: challenge.closesAt.toISOString(),
    creator: challenge.creator?.name ?? null,
    isCreator: challenge.creatorId === caller.id,
    season: rounds?.get(challenge.id) ?? null,
    ended: counts.find(({ challengeId }) => challengeId === challenge.id)?._count ?? 0,
    own: challenge.attempts[0]?.status ?? null,
  }));
}

/** Dailies stay, since they are numbered from the first; a club's may be a round of a season. */
export const pruneChallenges: Chore = ({ db, now }) => {
  const where = { dailyOn: null, clubId: null, closesAt: { lt: after(now(), -UNPLAYED_KEPT) }, attempts: { none: {} } };
  return deleteInBatches((limit) => db.challenge.deleteMany({ where, limit }));
};
