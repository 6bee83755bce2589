import { drawSeatOrder, makeDealKey } from "@/games/engine/deal";
import type { Db } from "@/server/platform/db/database";
import type { Prisma } from "@/server/platform/db/generated/client";
import { asJson } from "@/server/platform/db/json";
import { afterCommit } from "@/server/platform/db/transaction";
import { enqueue } from "@/server/platform/jobs/queue";
import type { Site } from "@/server/platform/site";
import { freshDeadline, hasClockStarted } from "./deadlines";
import { dueAt } from "./due";
import { matchStarted } from "./events";
import { noticesFor } from "./notices";
import { policyAtStart } from "./policy";
import { type StoredMatch, type StoredSeat, saltsOf } from "./stored-match";

/** Help that was promised goes to the host's only companion. Among several, the host has to say who is meant. */
function keepPromise({ policy, seats, hostId }: StoredMatch): readonly StoredSeat[] {
  const others = seats.filter(({ bot, userId }) => bot === null && userId !== hostId);
  if (policy.help !== "promised" || others.length !== 1) return seats;
  return seats.map((seat) => (seat === others[0] ? { ...seat, hasOpenRecall: true } : seat));
}

/** Draws the seats and deals. */
function deal(open: StoredMatch, now: Date): StoredMatch {
  const { game } = open;
  const dealKey = makeDealKey(open.seed, saltsOf(open));
  const order = drawSeatOrder(dealKey, open.seats.length);
  const seats = keepPromise(open)
    .map((seat, joined) => ({ ...seat, number: order[joined] ?? joined }))
    .sort((a, b) => a.number - b.number);
  const state = game.setUp(open.rules, seats.length, dealKey);
  const dealt: StoredMatch = {
    ...open,
    status: "playing",
    policy: policyAtStart(open.policy, seats.filter(({ bot }) => bot === null).length),
    state,
    seats,
    invitations: [],
    turn: game.turn(state),
    turnBeganAfter: open.revision,
    startedAt: now,
    aliveAt: now,
    isRated: open.policy.mayBeRated && seats.every((seat) => seat.userId && !seat.isGuest && !seat.hasOpenRecall),
  };
  return { ...dealt, deadlineAt: freshDeadline(dealt, now) };
}

function settle(before: StoredMatch, changed: StoredMatch, now: Date): StoredMatch {
  const match = { ...changed, revision: before.revision + 1, owedMs: 0 };
  if (match.status === "open") {
    const open = { ...match, updatedAt: now, aliveAt: now };
    return open.seats.length === open.seatCount ? deal(open, now) : open;
  }
  return hasClockStarted(before, match) ? { ...match, deadlineAt: freshDeadline(match, now) } : match;
}

function startColumns(match: StoredMatch): Prisma.MatchUncheckedUpdateInput {
  const { status, turn, turnBeganAfter, startedAt, isRated, policy } = match;
  return { policy, status, turn, turnBeganAfter, startedAt, isRated, state: asJson(match.state) };
}

async function seatPlayers(tx: Db, { id: matchId, seats, updatedAt }: StoredMatch): Promise<void> {
  for (const { joinedAtRevision, number, hasOpenRecall } of seats) {
    await tx.seat.updateMany({
      where: { matchId, joinedAtRevision },
      data: { number, hasOpenRecall, status: "playing", listedAt: updatedAt },
    });
  }
  await tx.invitation.deleteMany({ where: { matchId } });
}

/**
 * Every change but an entry in the log or a cancellation ends here, with the match locked. It raises the revision,
 * deals a match whose seats are full, works out what is due, queues notices, and signals after the commit.
 */
export async function saveMatch(
  site: Site,
  tx: Db,
  before: StoredMatch,
  changed: StoredMatch,
  columns: Prisma.MatchUncheckedUpdateInput = {},
): Promise<StoredMatch> {
  const match = settle(before, changed, site.now());
  const { id, revision, updatedAt, deadlineAt, stoppedMs, downtimeMs } = match;
  const hasStarted = before.status === "open" && match.status === "playing";
  const due = dueAt(match);
  const clock = { updatedAt, deadlineAt, stoppedMs, downtimeMs, aliveAt: match.aliveAt, dueAt: due };
  await tx.match.updateMany({
    where: { id },
    data: { ...columns, ...(hasStarted && startColumns(match)), ...clock, revision },
  });
  if (hasStarted) await seatPlayers(tx, match);
  // A match that has ended has had its notices, whatever is changed afterwards.
  if (match.status === "playing") await enqueue(site, tx, noticesFor(site, before, match));
  if (hasStarted) await matchStarted.publish(site, tx, { match });
  afterCommit(tx, () => {
    site.signals.emit("matchChanged", id, revision);
    site.signals.emit("matchDue", due);
  });
  return match;
}
