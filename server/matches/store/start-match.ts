import { drawSeatOrder, makeDealKey } from "@/games/engine/deal";
import type { Db } from "@/server/platform/db/database";
import { asJson } from "@/server/platform/db/json";
import { enqueue } from "@/server/platform/jobs/queue";
import type { Site } from "@/server/platform/site";
import { freshDeadline } from "./deadlines";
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
  const isRated =
    seats.length > 1 &&
    open.recall !== "open" &&
    open.ruleset.status !== "unlisted" &&
    seats.every((seat) => seat.userId && !seat.isGuest);
  const started = {
    status: "playing",
    turn: game.turn(state),
    turnBeganAfter: revision,
    startedAt: now,
    aliveAt: now,
    isRated,
  } as const;
  const dealt: StoredMatch = { ...open, ...started, state, seats, invitations: [] };
  const deadlineAt = freshDeadline(dealt, now);
  const match = { ...dealt, deadlineAt };

  await tx.match.update({
    where: { id: matchId },
    data: { ...started, deadlineAt, state: asJson(state), dueAt: dueAt(match) },
  });
  for (const { joinedAtRevision, number } of seats) {
    await tx.seat.updateMany({
      where: { matchId, joinedAtRevision },
      data: { number, status: "playing", listedAt: now },
    });
  }
  await tx.invitation.deleteMany({ where: { matchId } });
  await enqueue(site, tx, noticesFor(site, open, match));
  return match;
}
