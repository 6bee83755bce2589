import { z } from "zod";
import { games } from "@/games";
import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import { openMatch } from "@/server/matches/lobby/create-match";
import { getMatch } from "@/server/matches/play/read-match";
import type { MatchView } from "@/server/matches/views/schemas";
import { isUniqueViolation } from "@/server/platform/db/database";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { dayOf, endOfDay } from "@/server/platform/time";
import { hashToken, newSeed } from "@/server/platform/tokens";
import { chooseRuleset, getRuleset } from "@/server/rulesets/list-rulesets";

/** The first game that can be played alone. */
export const dailyGame = games.find((game) => game.rulesets.some(({ rules }) => game.seatRange(rules).min === 1));

export const dailyStatus = z.object({
  day: z.string(),
  game: z.string(),
  /** The caller's attempt. `score` is null until it is over. */
  attempt: z.object({ matchId: z.string(), score: z.number().nullable() }).nullable(),
});
export type DailyStatus = z.infer<typeof dailyStatus>;

export async function describeDaily(site: Site, caller: Caller | null): Promise<DailyStatus> {
  const day = dayOf(site.now());
  const seat = caller && (await site.db.seat.findFirst({ where: { userId: caller.id, dailyOn: day } }));
  return { day, game: dailyGame?.id ?? "", attempt: seat && { matchId: seat.matchId, score: seat.soloScore } };
}

/** Gives the caller's one attempt at today's deal, and starts it if need be. The day's first player draws the seed. */
export async function playDaily(site: Site, caller: Caller, waitsForStart = false): Promise<MatchView> {
  if (!dailyGame) throw new Refusal("NOT_FOUND", message("play:daily.noGame"));
  if (!caller.email) throw new Refusal("FORBIDDEN", message("play:daily.needsAddress"));
  const { day, attempt } = await describeDaily(site, caller);
  if (attempt) return getMatch(site, caller, attempt.matchId);
  const { id: rulesetId } = await chooseRuleset(site.db, dailyGame, undefined);
  await site.db.daily.createMany({ data: { day, seed: newSeed(), rulesetId }, skipDuplicates: true });
  const daily = await site.db.daily.findUniqueOrThrow({ where: { day } });
  try {
    return await openMatch(site, caller, {
      origin: "daily",
      ruleset: await getRuleset(site.db, daily.rulesetId),
      seats: 1,
      salt: "",
      waitsForStart,
      attempt: { seed: daily.seed, key: hashToken(`${day} ${caller.email}`), closesAt: endOfDay(day), dailyOn: day },
    });
  } catch (error) {
    if (!isUniqueViolation(error)) throw error;
    if ((await describeDaily(site, caller)).attempt) return playDaily(site, caller);
    throw new Refusal("CONFLICT", message("play:daily.attemptUsed"));
  }
}
