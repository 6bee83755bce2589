import type { z } from "zod";
import type { Translator } from "@/messages/translator";
import type { Caller } from "@/server/accounts/authenticate";
import { policySchema } from "@/server/matches/store/policy";
import type { Db } from "@/server/platform/db/database";
import type { Season } from "@/server/platform/db/generated/client";
import { survivorOf } from "../formats/knockout";
import { lastLegs, needsReplay, type Pairing, sidesOf } from "../formats/pairing";
import { dealPoints } from "../formats/same-deal";
import { loadRecord, requireSeason, type SeasonRecord, standingsOf } from "./load-season";
import { wouldEnter } from "./manage-season";
import type { SeasonView, seasonLink } from "./schemas";

/** One answer holds whole rounds up to about this many pairings, which is all of a league of 44. */
const MOST_PAIRINGS = 1000;

/** A season that has not started, as if its members had been entered. */
async function previewRecord(db: Db, season: Season): Promise<SeasonRecord> {
  const members = await db.clubMember.findMany({
    where: wouldEnter(season),
    select: { userId: true, user: { select: { name: true } } },
    orderBy: { user: { name: "asc" } },
  });
  const entrants = members.map(({ userId, user: { name } }, number) => {
    return { seasonId: season.id, number, userId, name, withdrawal: null, isWinner: false };
  });
  return { season, entrants, pairings: [], deals: [] };
}

type Waiting = Pick<SeasonView["pairings"][number], "waitingFor" | "deadlineAt">;

/** Whose turn it is in each running match. Nothing of the board is read. */
async function findWaiting(db: Db, pairings: readonly Pairing[]): Promise<Map<string | null, Waiting>> {
  const running = new Map(pairings.flatMap((one) => (one.matchId && !one.result ? [[one.matchId, one]] : [])));
  const matches = await db.match.findMany({
    where: { id: { in: [...running.keys()] }, status: "playing" },
    select: {
      id: true,
      turn: true,
      policy: true,
      deadlineAt: true,
      seats: { select: { number: true, isReady: true }, orderBy: { joinedAtRevision: "asc" } },
    },
  });
  return new Map(
    matches.map(({ id, turn, policy, deadlineAt, seats }) => {
      const pairing = running.get(id);
      const isGathering =
        policySchema.safeParse(policy).data?.deadlines === "live" && seats.some((seat) => !seat.isReady);
      const isAwaited = seats.map((seat) => (isGathering ? !seat.isReady : seat.number === turn));
      const waitingFor = pairing ? sidesOf(pairing).filter((_, side) => isAwaited[side]) : [];
      return [id, { waitingFor, deadlineAt: deadlineAt?.toISOString() ?? null }];
    }),
  );
}

/** Who goes on from each fixture of a knockout that needs no further leg. */
function findSurvivors(pairings: readonly Pairing[]): Map<Pairing, number | null> {
  const isSettled = ({ round, slot }: Pairing): boolean =>
    !needsReplay(
      pairings.filter((leg) => leg.round === round && leg.slot === slot),
      true,
    );
  return new Map(
    lastLegs(pairings)
      .filter(isSettled)
      .map((pairing) => [pairing, survivorOf(pairing)]),
  );
}

export const namesIn = (t: Translator, { entrants }: Pick<SeasonRecord, "entrants">): string[] =>
  entrants.map(({ name }) => name ?? t("people:formerPlayer"));

/** With `round`, the pairings are those of that round alone. */
export async function describeSeason(
  db: Db,
  t: Translator,
  caller: Caller,
  id: string,
  round?: number,
): Promise<SeasonView> {
  const { season, member } = await requireSeason(db, caller, id);
  const record = await (season.status === "open" ? previewRecord : loadRecord)(db, season);
  const { club, ruleset } = await db.season.findUniqueOrThrow({
    where: { id },
    select: { club: { select: { id: true, name: true } }, ruleset: { select: { id: true, name: true } } },
  });
  const names = namesIn(t, record);
  const fromRound = round ?? (record.pairings.at(-MOST_PAIRINGS - 1)?.round ?? 0) + 1;
  const shown = record.pairings.filter((one) => (round ? one.round === round : one.round >= fromRound));
  const waiting = await findWaiting(db, shown);
  const survivors = findSurvivors(season.format === "knockout" ? shown : []);
  const challengeId = record.deals.at(-1)?.challengeCode;
  const ended = { challengeId, userId: caller.id, status: { not: "playing" as const } };
  return {
    ...season,
    club,
    ruleset,
    fromRound,
    isOrganiser: member.isOrganiser,
    you: record.entrants.find(({ userId }) => userId === caller.id)?.number ?? null,
    entrants: record.entrants.map(({ number, withdrawal, isWinner }) => {
      return { name: names[number] ?? "", hasWithdrawn: withdrawal !== null, isWinner };
    }),
    standings: standingsOf(record).map((standing) => ({ ...standing, name: names[standing.entrant] ?? "" })),
    pairings: shown.map((pairing) => ({
      ...pairing,
      survivor: survivors.get(pairing) ?? null,
      ...(waiting.get(pairing.matchId) ?? { waitingFor: [], deadlineAt: null }),
    })),
    matches: shown.flatMap((pairing) => {
      const { matchId, result } = pairing;
      const status = result === null ? "playing" : result === "unplayed" ? "cancelled" : "finished";
      const players = sidesOf(pairing).map((side) => names[side] ?? "");
      return matchId ? [{ id: matchId, round: pairing.round, players, status } as const] : [];
    }),
    hasPlayedDeal: challengeId !== undefined && (await db.attempt.count({ where: ended })) > 0,
    deals: record.deals.map((deal) => {
      const points = deal.places && dealPoints(deal.places);
      return {
        round: deal.round,
        code: deal.challengeCode,
        closesAt: deal.closesAt.toISOString(),
        points: points && names.map((_, entrant) => points.get(entrant) ?? null),
      };
    }),
  };
}

/** Null unless the match belongs to a season of one of the caller's clubs. */
export async function findSeasonOfMatch(db: Db, caller: Caller, matchId: string): Promise<z.infer<typeof seasonLink>> {
  const pairing = await db.pairing.findFirst({
    where: { matchId, season: { club: { members: { some: { userId: caller.id } } } } },
    select: { round: true, season: { select: { id: true, number: true, club: { select: { name: true } } } } },
  });
  return pairing && { ...pairing.season, club: pairing.season.club.name, round: pairing.round };
}
