import { makeDealKey } from "@/games/engine/deal";
import type { Entry } from "@/games/engine/play";
import type { MatchSetUp } from "@/games/engine/replay";
import type { Db } from "@/server/platform/db/database";
import { playOf, type StoredMatch, saltsOf } from "./stored-match";

export type StoredEntry = Entry & { readonly revision: number };

/** With `setUpOf`, all that is needed to play the match again. Both are secret until it is over. */
export const readEntries = (db: Db, { id, revision }: StoredMatch): Promise<StoredEntry[]> =>
  db.$queryRaw<StoredEntry[]>`
    SELECT revision, seat AS "by", at, move FROM "LogEntry"
    WHERE "matchId" = ${id} AND revision <= ${revision} ORDER BY revision`;

export const setUpOf = (match: StoredMatch): MatchSetUp => ({
  rules: match.rules,
  seats: match.seats.length,
  dealKey: makeDealKey(match.seed, saltsOf(match)),
  people: playOf(match).people,
});
