import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import type { Db } from "@/server/platform/db/database";
import type { ClubMember, Entrant, Season } from "@/server/platform/db/generated/client";
import { Refusal } from "@/server/platform/errors";
import { findMember } from "../access";
import { knockoutStandings, survivorOf } from "../formats/knockout";
import { leagueStandings } from "../formats/league";
import { lastLegs, type Pairing, type Standing } from "../formats/pairing";
import { type Places, placesSchema, sameDealStandings } from "../formats/same-deal";

export async function requireSeason(
  db: Db,
  caller: Caller,
  id: string,
): Promise<{ season: Season; member: ClubMember }> {
  const season = await db.season.findUnique({ where: { id } });
  const member = season && (await findMember(db, season.clubId, caller.id));
  if (!season || !member) throw new Refusal("NOT_FOUND", message("seasons:refusal.noSuchSeason"));
  return { season, member };
}

/** Whoever moves a season on holds this lock, so that each step is taken once however many instances try. */
export async function lockSeason(tx: Db, id: string): Promise<Season | null> {
  await tx.$executeRaw`SELECT 1 FROM "Season" WHERE id = ${id} FOR NO KEY UPDATE`;
  return tx.season.findUnique({ where: { id } });
}

export interface NamedEntrant extends Entrant {
  /** Null once the account is gone. */
  readonly name: string | null;
}

/** In the order of their numbers. A guest who has been pruned counts as a deleted account. */
export async function loadEntrants(db: Db, seasonId: string, numbers?: number[]): Promise<NamedEntrant[]> {
  const entrants = await db.entrant.findMany({
    where: { seasonId, number: numbers && { in: numbers } },
    include: { user: { select: { name: true } } },
    orderBy: { number: "asc" },
  });
  return entrants.map(({ user, ...entrant }) => ({ ...entrant, name: user?.name ?? null }));
}

export const isOut = ({ withdrawal, userId }: Entrant): boolean => withdrawal !== null || userId === null;

export const loadPairings = (db: Db, seasonId: string, round?: number): Promise<Pairing[]> =>
  db.pairing.findMany({
    where: { seasonId, round },
    omit: { seasonId: true },
    orderBy: [{ round: "asc" }, { slot: "asc" }, { leg: "asc" }],
  });

export interface Deal {
  readonly round: number;
  readonly challengeCode: string;
  readonly closesAt: Date;
  readonly places: Places | null;
}

export interface SeasonRecord {
  readonly season: Season;
  readonly entrants: readonly NamedEntrant[];
  readonly pairings: readonly Pairing[];
  readonly deals: readonly Deal[];
}

export async function loadRecord(db: Db, season: Season): Promise<SeasonRecord> {
  // Pairings come first: a second no-show withdraws its player in the same commit as its result.
  const pairings = await loadPairings(db, season.id);
  const deals = await db.seasonDeal.findMany({ where: { seasonId: season.id }, orderBy: { round: "asc" } });
  return {
    season,
    pairings,
    entrants: await loadEntrants(db, season.id),
    deals: deals.map((deal) => ({ ...deal, places: placesSchema.nullable().parse(deal.places) })),
  };
}

export function standingsOf({ season, entrants, pairings, deals }: SeasonRecord): Standing[] {
  const count = entrants.length;
  if (season.format === "knockout") return knockoutStandings(count, pairings);
  if (season.format === "sameDeal")
    return sameDealStandings(
      count,
      deals.map(({ places }) => places ?? []),
    );
  // An account that is deleted after the end changes nothing in the table.
  const hasWithdrawn = (entrant: Entrant): boolean => entrant.withdrawal !== null;
  const withdrawn = entrants.filter(hasWithdrawn).map(({ number }) => number);
  return leagueStandings({ count, rounds: season.rounds ?? 0, withdrawn, pairings });
}

/** For a season whose last round has ended. Nobody wins one in which nobody got anywhere. */
export function winnersOf(record: SeasonRecord): number[] {
  const { season, pairings, entrants } = record;
  if (season.format !== "knockout") {
    return standingsOf(record).flatMap(({ entrant, rank, points }) => (rank === 1 && points > 0 ? [entrant] : []));
  }
  const survivors = lastLegs(pairings.filter(({ round }) => round === season.rounds)).map(survivorOf);
  return entrants
    .filter((entrant) => survivors.includes(entrant.number) && !isOut(entrant))
    .map(({ number }) => number);
}
