import { unreadySeats } from "@/server/matches/store/deadlines";
import type { CancelledMatch, MatchResult } from "@/server/matches/store/events";
import { hasMoved, type StoredMatch, type StoredSeat } from "@/server/matches/store/stored-match";
import type { Db } from "@/server/platform/db/database";
import type { Pairing } from "@/server/platform/db/generated/client";
import type { Site } from "@/server/platform/site";
import { type Decision, forfeit, sidesOf } from "../formats/pairing";
import { announceResult } from "./announce";
import { isOut, loadEntrants } from "./load-season";
import { wakeSeasons } from "./season-job";
import { withdrawEntrants } from "./withdraw";

/** A pairing is decided once: whoever comes second changes nothing, and gets false. */
export async function decide(site: Site, tx: Db, pairing: Pairing, decision: Decision): Promise<boolean> {
  const { seasonId, round, slot, leg } = pairing;
  const { count } = await tx.pairing.updateMany({
    where: { seasonId, round, slot, leg, result: null },
    data: decision,
  });
  if (count > 0 && pairing.matchId) await announceResult(site, tx, { ...pairing, ...decision });
  return count > 0;
}

/** Time ran out before their first move. At a live pace, both can have failed to say that they were ready. */
function findNoShows(match: StoredMatch): StoredSeat[] {
  const late = match.seats.filter(
    (seat) => !hasMoved(seat) && match.departures.some((left) => left.seat === seat.number && left.cause === "timeout"),
  );
  return late.length === 0 || late.some(({ isReady }) => isReady) ? late : [...late, ...unreadySeats(match)];
}

/** Whether they missed the match before this one too. One that ended before they had a turn says nothing either way. */
async function missedLastMatch(tx: Db, { seasonId, round }: Pairing, entrant: number): Promise<boolean> {
  const earlier = await tx.pairing.findMany({
    where: { seasonId, round: { lt: round }, OR: [{ first: entrant }, { second: entrant }] },
    include: { match: { select: { seats: { orderBy: { joinedAtRevision: "asc" } } } } },
    orderBy: [{ round: "desc" }, { leg: "desc" }],
  });
  for (const { first, forfeited, match } of earlier) {
    if (forfeited.includes(entrant)) return true;
    const seat = match?.seats[first === entrant ? 0 : 1];
    if (seat && (seat.turnStartRevision > 0 || seat.result === "lost")) return false;
  }
  return false;
}

/** Runs in the transaction that ends the match. It takes no lock on the season, so that no move waits for one. */
export async function recordSeasonResult(site: Site, tx: Db, { match, standing }: MatchResult): Promise<void> {
  const pairing = match.origin === "season" && (await tx.pairing.findUnique({ where: { matchId: match.id } }));
  if (!pairing || pairing.result) return;
  const { seasonId } = pairing;
  const sides = sidesOf(pairing);
  // The first entrant joined first.
  const entrantIn = (seat: StoredSeat): number => sides[seat.joinedAtRevision === 0 ? 0 : 1] ?? pairing.first;
  const out = (await loadEntrants(tx, seasonId, sides)).filter(isOut).map(({ number }) => number);
  const noShows = out.length > 0 ? [] : findNoShows(match).map(entrantIn);
  const winners = match.seats.filter(({ number }) => standing.winners.includes(number)).map(entrantIn);
  const played = winners.length !== 1 ? "tie" : winners[0] === pairing.first ? "firstWon" : "secondWon";
  const decision = forfeit(pairing, (entrant) => out.includes(entrant) || noShows.includes(entrant));
  if (!(await decide(site, tx, pairing, decision ?? { result: played, forfeited: [] }))) return;
  for (const number of noShows) {
    if (await missedLastMatch(tx, pairing, number)) await withdrawEntrants(site, tx, { seasonId, number }, "noShows");
  }
  await wakeSeasons(site, tx, [seasonId]);
}

/** A running league takes back the result of a match that is cancelled after its end. A bracket has moved on by then. */
export async function recordSeasonCancellation(site: Site, tx: Db, { matchId, origin }: CancelledMatch): Promise<void> {
  const pairing = origin === "season" && (await tx.pairing.findUnique({ where: { matchId } }));
  if (!pairing) return;
  const unplayed: Decision = { result: "unplayed", forfeited: [] };
  if (!(await decide(site, tx, pairing, unplayed))) {
    await tx.pairing.updateMany({
      where: { matchId, forfeited: { isEmpty: true }, season: { format: "league", status: "playing" } },
      data: unplayed,
    });
  }
  await wakeSeasons(site, tx, [pairing.seasonId]);
}
