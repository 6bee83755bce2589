import { drawSeatOrder, makeDealKey } from "@/games/deal";
import type { Db } from "../db/database";
import { asJson } from "../db/json";
import { enqueue } from "../jobs/queue";
import type { Site } from "../site";
import { dueAt } from "./due";
import { noticesFor } from "./notices";
import { type StoredMatch, saltsOf } from "./stored-match";

/** Draws the seats and deals. The caller holds the match's lock. */
export async function startMatch(site: Site, tx: Db, open: StoredMatch): Promise<StoredMatch> {
  const { id: matchId, game, revision, updatedAt: now } = open;
  const dealKey = makeDealKey(open.seed, saltsOf(open));
  const order = drawSeatOrder(dealKey, open.seats.length);
  const seats = open.seats
    .map((seat, joined) => ({ ...seat, number: order[joined] ?? joined }))
    .sort((a, b) => a.number - b.number);
  const state = game.setUp(open.ruleset.rules, seats.length, dealKey);
  const times = { startedAt: now, aliveAt: now };
  const started = { status: "playing", turn: game.turn(state), turnBeganAfter: revision, ...times } as const;
  const match: StoredMatch = { ...open, ...started, state, seats, invitations: [] };

  await tx.match.update({ where: { id: matchId }, data: { ...started, state: asJson(state), dueAt: dueAt(match) } });
  for (const { joinedAtRevision, number } of seats) {
    await tx.seat.updateMany({
      where: { matchId, joinedAtRevision },
      data: { number, status: "playing", listedAt: now },
    });
  }
  await tx.invitation.deleteMany({ where: { matchId } });
  await enqueue(tx, noticesFor(site, open, match));
  return match;
}
