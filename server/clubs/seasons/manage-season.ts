import { openStream, shuffle } from "@/games/engine/deal";
import type { Game } from "@/games/engine/game";
import { readRules } from "@/games/engine/stored";
import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import { PACE_SECONDS } from "@/server/matches/store/deadlines";
import type { Db } from "@/server/platform/db/database";
import type { ClubMember, Prisma, Season, SeasonFormat } from "@/server/platform/db/generated/client";
import { Refusal } from "@/server/platform/errors";
import { withinLimits } from "@/server/platform/limits";
import type { Site } from "@/server/platform/site";
import { after, DAY, SECOND } from "@/server/platform/time";
import { newId, newSeed } from "@/server/platform/tokens";
import { chooseRuleset, listRulesets } from "@/server/rulesets/list-rulesets";
import { requireGame } from "@/server/rulesets/require-game";
import { changeAsMember, changeAsOrganiser, requireOrganiser } from "../access";
import { knockoutRounds } from "../formats/knockout";
import { fullLeagueRounds } from "../formats/league";
import { ACTIVE } from "../members";
import { advanceSeason } from "./advance-season";
import { lockSeason, requireSeason } from "./load-season";
import { wakeSeasons } from "./season-job";
import { resignForfeited, withdrawEntrants } from "./withdraw";

const MOST_UNFINISHED = 5;
const USUAL_DEALS = 4;
const MOST_DEALS = 52;
const USUAL_ROUND_SECONDS = (7 * DAY) / SECOND;

export interface NewSeason {
  readonly clubId: string;
  readonly game: string;
  readonly format: SeasonFormat;
  readonly rulesetId?: string;
  readonly turnSeconds?: number;
  readonly roundSeconds?: number;
  readonly rounds?: number;
}

/** The first on offer in which two can play and neither seat has an edge. */
export async function findEvenRuleset(db: Db, game: Game): Promise<string | undefined> {
  const forTwo = (await listRulesets(db, game)).filter(({ seats }) => seats.min <= 2 && seats.max >= 2);
  return (forTwo.find(({ rules }) => game.hasEvenSeats?.(readRules(game, rules))) ?? forTwo[0])?.id;
}

export function createSeason(site: Site, caller: Caller, input: NewSeason): Promise<{ id: string }> {
  const { clubId, format, rounds, turnSeconds = PACE_SECONDS.usual } = input;
  const roundSeconds = input.roundSeconds ?? input.turnSeconds ?? USUAL_ROUND_SECONDS;
  async function create(tx: Db): Promise<{ id: string }> {
    const game = requireGame(input.game);
    const ruleset = await chooseRuleset(tx, game, input.rulesetId ?? (await findEvenRuleset(tx, game)));
    if (format !== "sameDeal" && (ruleset.seats.min > 2 || ruleset.seats.max < 2)) {
      throw new Refusal("BAD_REQUEST", message("seasons:refusal.notForTwo", { name: ruleset.name }));
    }
    if (format === "sameDeal" && (rounds ?? 0) > MOST_DEALS) {
      throw new Refusal("BAD_REQUEST", message("seasons:refusal.tooManyDeals", { most: MOST_DEALS }));
    }
    if ((await tx.season.count({ where: { clubId, status: { not: "finished" } } })) >= MOST_UNFINISHED) {
      throw new Refusal("CONFLICT", message("seasons:refusal.tooMany", { most: MOST_UNFINISHED }));
    }
    const { _max } = await tx.season.aggregate({ where: { clubId }, _max: { number: true } });
    const settings = { game: game.id, format, rulesetId: ruleset.id, turnSeconds, roundSeconds };
    const asked = format === "knockout" ? null : (rounds ?? (format === "sameDeal" ? USUAL_DEALS : null));
    return tx.season.create({
      data: { ...settings, id: newId(), clubId, number: (_max.number ?? 0) + 1, rounds: asked, createdAt: site.now() },
      select: { id: true },
    });
  }
  return withinLimits(site.limits, [["seasonsByUser", caller.id]], () =>
    changeAsOrganiser(site, caller, clubId, create),
  );
}

/** Locks the club and then the season. */
async function changeSeason(
  site: Site,
  caller: Caller,
  id: string,
  work: (tx: Db, season: Season, member: ClubMember) => Promise<unknown>,
): Promise<void> {
  const { clubId } = (await requireSeason(site.db, caller, id)).season;
  await changeAsMember(site, caller, clubId, async (tx, member) => {
    await lockSeason(tx, id);
    await work(tx, (await requireSeason(tx, caller, id)).season, member);
  });
}

function requireStatus(season: Season, wanted: "open" | "playing"): void {
  if (season.status !== wanted) throw new Refusal("CONFLICT", message(`seasons:refusal.status.${season.status}`));
}

/** Who would be entered if the season started now. */
export const wouldEnter = ({ id, clubId }: Season): Prisma.ClubMemberWhereInput => ({
  clubId,
  ...ACTIVE,
  NOT: { skippedIds: { has: id } },
});

function countRounds({ format, rounds }: Season, count: number): number {
  if (format === "knockout") return knockoutRounds(count);
  return format === "league" ? Math.min(rounds ?? count, fullLeagueRounds(count)) : (rounds ?? USUAL_DEALS);
}

/** Fixes the entrants and starts the first round. Starting twice changes nothing. */
export async function startSeason(site: Site, caller: Caller, id: string): Promise<void> {
  await changeSeason(site, caller, id, async (tx, season, member) => {
    requireOrganiser(member);
    if (season.status !== "open") return;
    const members = await tx.clubMember.findMany({ where: wouldEnter(season), select: { userId: true } });
    if (members.length < 2) throw new Refusal("BAD_REQUEST", message("seasons:refusal.tooFew"));
    const drawn = shuffle(members, openStream(newSeed(), "entrants"));
    await tx.entrant.createMany({ data: drawn.map(({ userId }, number) => ({ seasonId: id, number, userId })) });
    await tx.season.update({ where: { id }, data: { status: "playing", rounds: countRounds(season, drawn.length) } });
    // This finishes the work if the request below does not.
    await wakeSeasons(site, tx, [id], after(site.now(), 10 * SECOND));
  });
  await advanceSeason(site, id);
}

export function setEntered(site: Site, caller: Caller, id: string, isEntered: boolean): Promise<void> {
  return changeSeason(site, caller, id, async (tx, season, { clubId, userId, skippedIds }) => {
    requireStatus(season, "open");
    const others = await tx.season.findMany({ where: { id: { in: skippedIds, not: id }, status: "open" } });
    const data = { skippedIds: [...others.map((other) => other.id), ...(isEntered ? [] : [id])] };
    await tx.clubMember.updateMany({ where: { clubId, userId }, data });
  });
}

/** The caller withdraws; or, as an organiser, withdraws the entrant with that number. */
export async function withdrawFromSeason(site: Site, caller: Caller, id: string, number?: number): Promise<void> {
  await changeSeason(site, caller, id, async (tx, season, member) => {
    requireStatus(season, "playing");
    const which = { seasonId: id, ...(number === undefined ? { userId: caller.id } : { number }) };
    const entrant = await tx.entrant.findFirst({ where: which });
    if (!entrant) throw new Refusal("NOT_FOUND", message("seasons:refusal.notEntered"));
    if (entrant.userId !== caller.id) requireOrganiser(member);
    await withdrawEntrants(site, tx, which, entrant.userId === caller.id ? "left" : "removed");
  });
  const hasLeft = { some: { userId: caller.id, withdrawal: "left" as const } };
  await resignForfeited(site, caller, { id, entrants: hasLeft });
}

export function cancelSeason(site: Site, caller: Caller, id: string): Promise<void> {
  return changeSeason(site, caller, id, (tx, season, member) => {
    requireOrganiser(member);
    requireStatus(season, "open");
    return tx.season.delete({ where: { id } });
  });
}

/** Makes the round under way the last. */
export function shortenSeason(site: Site, caller: Caller, id: string): Promise<void> {
  return changeSeason(site, caller, id, (tx, season, member) => {
    requireOrganiser(member);
    requireStatus(season, "playing");
    if (season.format === "knockout") throw new Refusal("BAD_REQUEST", message("seasons:refusal.shortenKnockout"));
    return tx.season.update({ where: { id }, data: { rounds: Math.max(1, season.round) } });
  });
}
