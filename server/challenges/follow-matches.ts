import { changeMatches } from "@/server/matches/store/change-match";
import type { CancelledMatch, MatchResult } from "@/server/matches/store/events";
import type { Db } from "@/server/platform/db/database";
import type { Site } from "@/server/platform/site";

const AFTER_DEPARTURE = { resign: "resigned", timeout: "unfinished" } as const;

/** A solo run counts with the points that it had, however it ended. Against bots the result is the margin over the best. */
export async function recordAttempt(_site: Site, tx: Db, { match }: MatchResult): Promise<void> {
  const { game, state, seats, policy, departures } = match;
  if (policy.opensAt === null) return;
  const scores = game.scores(state);
  const own = seats.findIndex(({ bot }) => bot === null);
  const botPoints = policy.isSolo ? null : Math.max(...scores.filter((_score, seat) => seat !== own));
  const [departure] = departures;
  await tx.attempt.updateMany({
    where: { matchId: match.id, status: "playing" },
    data: {
      status: departure ? AFTER_DEPARTURE[departure.cause] : "finished",
      score: (scores[own] ?? 0) - (botPoints ?? 0),
      botPoints,
      levels: policy.isSolo ? game.levels?.cleared(state) : null,
      isForfeit: departure !== undefined && !policy.isSolo,
      listedAt: match.updatedAt,
    },
  });
}

/** The attempt leaves the standings. Its player has seen the deal, and so gets no other. */
export async function cancelAttempt(_site: Site, tx: Db, { matchId }: CancelledMatch): Promise<void> {
  await tx.attempt.updateMany({ where: { matchId }, data: { status: "cancelled", score: null } });
}

/** Where both have an attempt at one challenge, the account's stands and the guest's is cancelled. */
export async function adoptAttempts(
  site: Site,
  tx: Db,
  { guestId, userId }: { guestId: string; userId: string },
): Promise<void> {
  const doubles = { userId: guestId, challenge: { attempts: { some: { userId } } } };
  const ids = (await tx.attempt.findMany({ where: doubles, select: { matchId: true } })).map(({ matchId }) => matchId);
  await changeMatches(site, tx, ids, (_tx, { status }) =>
    status === "cancelled" ? null : { cancel: { cause: "secondAttempt", by: guestId } },
  );
  await tx.attempt.deleteMany({ where: { matchId: { in: ids } } });
  await tx.attempt.updateMany({ where: { userId: guestId }, data: { userId } });
  await tx.challenge.updateMany({ where: { creatorId: guestId }, data: { creatorId: userId } });
}
