import { transact } from "@/server/platform/db/transaction";
import { enqueue } from "@/server/platform/jobs/queue";
import type { Site } from "@/server/platform/site";
import { noticeJob } from "./notice";
import { readRow, selectMatches } from "./stored-match";

/** Marks a match as broken, and tells the admins the first time. */
export async function reportBroken(site: Site, matchId: string, err: unknown): Promise<void> {
  const isNews = await transact(site, async (tx) => {
    const { count } = await tx.match.updateMany({
      where: { id: matchId, brokenAt: null, status: { not: "cancelled" } },
      data: { brokenAt: site.now() },
    });
    if (count === 0) return false;
    const admins = await tx.user.findMany({ where: { isAdmin: true } });
    await enqueue(
      site,
      tx,
      admins.map(({ id: userId }) => noticeJob({ type: "broken", matchId, userId }, site.now())),
    );
    return true;
  });
  if (!isNews) return;
  site.log.error({ err, match: matchId }, "A match is broken");
}

/** After an unexpected failure: was the match itself to blame, rather than the database? */
export async function examineMatch(site: Site, id: string): Promise<"broken" | "sound"> {
  for (const row of await selectMatches(site.db, [id])) {
    try {
      const { game, state, seats } = readRow(row);
      if (state === null) continue;
      game.scores(state);
      for (const { number } of seats) {
        game.view(state, number);
        game.legalMoves(state, number);
      }
    } catch (error) {
      await reportBroken(site, id, error);
      return "broken";
    }
  }
  return "sound";
}
