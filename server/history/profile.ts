import { z } from "zod";
import { games } from "@/games";
import { message } from "@/messages/message";
import { rulesetName } from "@/messages/ruleset-name";
import type { Translator } from "@/messages/translator";
import type { Caller } from "@/server/accounts/authenticate";
import { nameKey } from "@/server/accounts/identity";
import { findBlocked } from "@/server/people/blocks";
import type { Db } from "@/server/platform/db/database";
import type { Result } from "@/server/platform/db/generated/client";
import { Refusal } from "@/server/platform/errors";
import { SITE_SCOPE } from "@/server/rulesets/access";
import { listPersonalBests } from "./personal-bests";

const RATING_STEPS = 200;
const SUGGESTED = 6;

const tally = z.object({ won: z.int(), shared: z.int(), lost: z.int() });

export const profile = z.object({
  id: z.string(),
  name: z.string(),
  joinedAt: z.string(),
  isYou: z.boolean(),
  games: z.array(
    z.object({
      game: z.string(),
      /** Solo runs, practice, playtests and matches on one device are not counted. */
      results: tally,
      /** The viewer's results against this player. */
      headToHead: tally,
      /** Oldest first. */
      ratings: z.array(z.object({ number: z.int(), rating: z.int() })),
      bests: z.array(z.object({ ruleset: z.string(), score: z.number() })),
    }),
  ),
});
export type Profile = z.infer<typeof profile>;

function tallyFor(
  game: string,
  groups: readonly { game: string; result: Result | null; _count: number }[],
): z.infer<typeof tally> {
  const count = (result: Result): number =>
    groups.find((group) => group.game === game && group.result === result)?._count ?? 0;
  return { won: count("won"), shared: count("shared"), lost: count("lost") };
}

export async function describePlayer(db: Db, caller: Caller, name: string, t: Translator): Promise<Profile> {
  const user = await db.user.findFirst({ where: { nameKey: nameKey(name), isGuest: false } });
  if (!user) throw new Refusal("NOT_FOUND", message("history:refusal.noSuchPlayer"));
  const userId = user.id;
  const results = await db.seat.groupBy({
    by: ["game", "result"],
    _count: true,
    where: {
      userId,
      status: "finished",
      match: { seatCount: { gt: 1 }, origin: { notIn: ["oneDevice", "practice"] }, ruleset: { scope: SITE_SCOPE } },
    },
  });
  const encounters = await db.encounter.groupBy({
    by: ["game", "against"],
    _count: true,
    where: { userId: caller.id, opponentId: userId },
  });
  const bests = await listPersonalBests(db, userId);
  const describeGame = async (game: string): Promise<Profile["games"][number]> => ({
    game,
    results: tallyFor(game, results),
    headToHead: tallyFor(
      game,
      encounters.map((group) => ({ ...group, result: group.against })),
    ),
    ratings: (
      await db.ratingStep.findMany({ where: { userId, game }, orderBy: { number: "desc" }, take: RATING_STEPS })
    ).reverse(),
    bests: bests
      .filter((best) => best.game === game)
      .map(({ ruleset, score }) => ({
        ruleset: t("history:rulesetVersion", { ...ruleset, name: rulesetName(ruleset.name) }),
        score,
      })),
  });
  return {
    id: userId,
    name: user.name,
    joinedAt: user.createdAt.toISOString(),
    isYou: userId === caller.id,
    games: await Promise.all(games.map(({ id }) => describeGame(id))),
  };
}

/** Names to suggest in an invitation, the most recent first. */
export async function listRecentOpponents(db: Db, caller: Caller): Promise<string[]> {
  const encounters = await db.encounter.findMany({
    where: { userId: caller.id, opponentId: { notIn: await findBlocked(db, caller.id) }, opponent: { isGuest: false } },
    select: { opponent: { select: { name: true } } },
    orderBy: { listedAt: "desc" },
    take: 10 * SUGGESTED,
  });
  return [...new Set(encounters.map(({ opponent }) => opponent.name))].slice(0, SUGGESTED);
}
