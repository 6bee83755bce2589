import { z } from "zod";
import { makeDealKey } from "@/games/engine/deal";
import type { Entry } from "@/games/engine/play";
import type { MatchSetUp } from "@/games/engine/replay";
import type { Db } from "@/server/platform/db/database";
import { createPacer } from "@/server/platform/long-work";
import { playOf, type StoredMatch, saltsOf } from "./stored-match";

/** How many entries one query reads. */
export const LOG_PAGE = 500;

export type StoredEntry = Entry & { readonly revision: number };

type Logged = Pick<StoredMatch, "id" | "revision">;

const storedMove = z.looseObject({ type: z.string() });

/**
 * The entries after a revision, up to the one that `match` was loaded at. However long the log, only a page of it is
 * in memory, and the loop that reads it gives way to other requests. Entries are secret until the match is over.
 */
export async function* walkEntries(db: Db, { id, revision }: Logged, after = 0): AsyncGenerator<StoredEntry> {
  const pace = createPacer();
  for (let reached = after; reached < revision; ) {
    const rows = await db.logEntry.findMany({
      where: { matchId: id, revision: { gt: reached, lte: revision } },
      select: { revision: true, seat: true, at: true, move: true },
      orderBy: { revision: "asc" },
      take: LOG_PAGE,
    });
    for (const row of rows) {
      await pace();
      yield { revision: row.revision, by: row.seat, at: row.at, move: storedMove.parse(row.move) };
    }
    reached = rows[LOG_PAGE - 1]?.revision ?? revision;
  }
}

/** With its entries, all that is needed to play a match again. It is secret until the match is over. */
export const setUpOf = (match: StoredMatch): MatchSetUp => ({
  rules: match.rules,
  seats: match.seats.length,
  dealKey: makeDealKey(match.seed, saltsOf(match)),
  people: playOf(match).people,
});
