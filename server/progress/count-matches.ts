import { makeReview } from "@/server/history/review";
import type { MatchResult } from "@/server/matches/store/events";
import { findMatch } from "@/server/matches/store/stored-match";
import { isOpened } from "@/server/matches/views/recall";
import type { Db } from "@/server/platform/db/database";
import { isOutage } from "@/server/platform/db/failures";
import { transact } from "@/server/platform/db/transaction";
import type { Site } from "@/server/platform/site";
import { canEarn, judgeMatch } from "./judge-match";

// Judging a match plays its log again, so the last move only notes it. It is counted when its player next looks.

/** The most that one request counts. */
export interface Budget {
  readonly matches: number;
  readonly moves: number;
}

export async function noteFinishedMatch(_site: Site, tx: Db, { match }: MatchResult): Promise<void> {
  const dueAt = new Date(match.policy.opensAt ?? match.updatedAt);
  const data = match.seats.flatMap((seat) =>
    seat.userId && canEarn(match, seat) ? [{ userId: seat.userId, matchId: match.id, dueAt }] : [],
  );
  if (data.length > 0) await tx.uncountedMatch.createMany({ data, skipDuplicates: true });
}

async function findEarned(site: Site, userId: string, matchId: string): Promise<{ key: string; earnedAt: Date }[]> {
  try {
    const match = await findMatch(site.db, matchId);
    const seat = match?.seats.find((seat) => seat.userId === userId);
    if (!match || !seat || !isOpened(site, match) || !canEarn(match, seat)) return [];
    return judgeMatch(match, seat, await makeReview(site, match)).map((key) => ({ key, earnedAt: match.updatedAt }));
  } catch (err) {
    if (isOutage(err)) throw err;
    // A match that cannot be played again earns nothing, and must not hold up the later ones.
    site.log.warn({ err, matchId }, "A match could not be counted towards progress");
    return [];
  }
}

/** Whoever deletes the row makes the awards, so a match counts once however many requests race for it. */
export async function countMatch(site: Site, userId: string, matchId: string): Promise<void> {
  const earned = await findEarned(site, userId, matchId);
  await transact(site, async (tx) => {
    const { count } = await tx.uncountedMatch.deleteMany({ where: { userId, matchId } });
    if (count === 0 || earned.length === 0) return;
    await tx.achievement.createMany({ data: earned.map((row) => ({ ...row, userId, matchId })), skipDuplicates: true });
  });
}

/** Counts the user's oldest matches, as far as the budget goes. Resolves with whether any are left. */
export async function countOldest(site: Site, userId: string, budget: Budget): Promise<boolean> {
  const due = await site.db.uncountedMatch.findMany({
    where: { userId, dueAt: { lte: site.now() } },
    select: { matchId: true, match: { select: { version: true } } },
    orderBy: [{ dueAt: "asc" }, { matchId: "asc" }],
    take: budget.matches + 1,
  });
  let moves = 0;
  for (const [index, { matchId, match }] of due.entries()) {
    moves += match.version;
    if (index === budget.matches || moves > budget.moves) return true;
    await countMatch(site, userId, matchId);
  }
  return false;
}
