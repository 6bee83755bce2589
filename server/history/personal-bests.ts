import { z } from "zod";
import type { Db } from "@/server/platform/db/database";

export const personalBest = z.object({
  game: z.string(),
  ruleset: z.object({ id: z.string(), name: z.string(), version: z.int() }),
  matchId: z.string(),
  score: z.number(),
});
export type PersonalBest = z.infer<typeof personalBest>;

/** The best solo run under each ruleset version; of equal ones, the first. */
export function listPersonalBests(db: Db, userId: string): Promise<PersonalBest[]> {
  return db.$queryRaw<PersonalBest[]>`
    SELECT r.game, json_build_object('id', r.id, 'name', r.name, 'version', r.version) AS ruleset, best.*
    FROM "Ruleset" r, LATERAL (
      SELECT "matchId", "soloScore" AS score FROM "Seat"
      WHERE "userId" = ${userId} AND "rulesetId" = r.id AND "soloScore" > 0
      ORDER BY "soloScore" DESC, "listedAt" LIMIT 1
    ) best
    ORDER BY r.game, r.name, r.version DESC`;
}
