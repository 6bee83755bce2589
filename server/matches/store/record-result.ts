import type { Standing } from "@/games/engine/play";
import type { Db } from "@/server/platform/db/database";
import type { Result } from "@/server/platform/db/generated/client";
import type { Site } from "@/server/platform/site";
import { matchFinished } from "./events";
import { type StoredMatch, standingIn } from "./stored-match";

export function resultFor({ winners }: Pick<Standing, "winners">, seat: number): Result {
  return !winners.includes(seat) ? "lost" : winners.length > 1 ? "shared" : "won";
}

async function recordEncounters(tx: Db, match: StoredMatch, standing: Standing): Promise<void> {
  const people = match.seats.flatMap(({ userId, number }) =>
    userId ? [{ userId, rank: standing.ranks[number] ?? 0, result: resultFor(standing, number) }] : [],
  );
  const shared = { matchId: match.id, game: match.game.id, rulesetId: match.ruleset.id, listedAt: match.updatedAt };
  const data = people.flatMap(({ userId, rank, result }) =>
    people
      .filter((other) => other.userId !== userId)
      .map((other) => {
        const against: Result = rank < other.rank ? "won" : rank > other.rank ? "lost" : "shared";
        return { ...shared, userId, opponentId: other.userId, result, against };
      }),
  );
  if (data.length > 0) await tx.encounter.createMany({ data });
}

/** Runs in the transaction of the entry that ends the match, so a result counts exactly once. */
export async function recordResult(site: Site, tx: Db, match: StoredMatch): Promise<void> {
  const standing = standingIn(match);
  if (!standing) return;
  const { game, state, policy } = match;
  const isListed = policy.countsForPlayer && (policy.isOnSoloBoard || match.dailyOn !== null);
  const soloScore = policy.isSolo && isListed ? game.scores(state)[0] : null;
  const level = policy.isSolo && game.levels ? game.levels.reached(state) : null;
  const results = match.seats.map(({ number }) => resultFor(standing, number));
  await tx.$executeRaw`
    UPDATE "Seat" SET status = 'finished', "listedAt" = ${match.updatedAt.toISOString()}::timestamptz,
      "soloScore" = ${soloScore}::float8, "levelReached" = ${level}::int,
      result = (${results}::text[])[number + 1]::"Result"
    WHERE "matchId" = ${match.id}`;
  await recordEncounters(tx, match, standing);
  await matchFinished.publish(site, tx, { match, standing });
}
