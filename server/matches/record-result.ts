import type { Db } from "../db/database";
import type { StoredMatch } from "./stored-match";

/** Runs in the transaction of the entry that ends the match, so a result counts exactly once. */
export async function recordResult(tx: Db, match: StoredMatch): Promise<void> {
  const scores = match.game.scores(match.state);
  for (const { number } of match.seats) {
    await tx.seat.updateMany({
      where: { matchId: match.id, number },
      data: { status: "finished", listedAt: match.updatedAt, soloScore: match.seatCount === 1 ? scores[number] : null },
    });
  }
}
