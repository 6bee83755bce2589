import type { Db } from "@/server/platform/db/database";
import type { Site } from "@/server/platform/site";
import { type Cancellation, cancelMatch } from "./cancel-match";
import { dueAt } from "./due";
import { lockMatches, waitForMatches } from "./locks";
import { saveMatch } from "./save-match";
import { newSeat, type SeatHolder } from "./seats";
import { readRow, reloadMatch, type StoredMatch, type StoredSeat, selectMatches, type UnreadRow } from "./stored-match";
import { transactMatches, type WriteOptions } from "./transaction";

type Settable = "seatCount" | "inviteCode" | "shareCode" | "rematchId" | "chatLength" | "deadlineAt" | "isReminded";

/**
 * What is to become of a match. A seat's key is its `joinedAtRevision`. An empty change only raises the revision, as
 * when the match's invitations or a player's name have changed.
 */
export interface MatchChange {
  readonly set?: Partial<
    Pick<StoredMatch, Settable | "policy" | "hasChannel" | "holder" | "aliveAt" | "stoppedMs" | "seatLinkChanges">
  >;
  readonly addSeat?: SeatHolder;
  readonly removeSeat?: number;
  /** A user who may then join only by a personal invitation. */
  readonly bar?: string;
  readonly seats?: readonly {
    readonly key: number;
    readonly set: Partial<Pick<StoredSeat, "isReady" | "chatRead" | "hasOpenRecall" | "clockWaitsUntil" | "userId">>;
  }[];
  readonly cancel?: Cancellation;
}

/** Sees the locked match, and may write to other tables. Null leaves the match as it is. */
export type Decide = (tx: Db, match: StoredMatch) => Promise<MatchChange | null> | MatchChange | null;

async function applyChange(site: Site, tx: Db, before: StoredMatch, change: MatchChange): Promise<StoredMatch> {
  const { id: matchId } = before;
  const { set, addSeat, removeSeat, bar, cancel } = change;
  if (cancel) {
    await cancelMatch(site, tx, matchId, cancel);
    return reloadMatch(tx, matchId);
  }
  const isOpen = before.status === "open";
  if (!isOpen && (addSeat || removeSeat !== undefined)) throw new Error("Seats are fixed once a match has started.");
  if (addSeat) await tx.seat.createMany({ data: newSeat(before, before.revision, addSeat, site.now()) });
  if (removeSeat !== undefined) await tx.seat.deleteMany({ where: { matchId, joinedAtRevision: removeSeat } });
  for (const seat of change.seats ?? []) {
    await tx.seat.updateMany({ where: { matchId, joinedAtRevision: seat.key }, data: seat.set });
  }
  const { seats, invitations } = isOpen || change.seats ? await reloadMatch(tx, matchId) : before;
  const audience = set?.policy && { isPublic: set.policy.audience === "public" };
  const columns = { ...set, ...audience, ...(bar && { removedIds: { push: bar } }) };
  return saveMatch(site, tx, before, { ...before, ...set, ...audience, seats, invitations }, columns);
}

/** Runs `decide` with the match locked, so that two people cannot take one seat and a match is dealt once. */
export function changeMatch(site: Site, id: string, decide: Decide, options?: WriteOptions): Promise<StoredMatch> {
  async function work(tx: Db): Promise<StoredMatch> {
    await lockMatches(tx, [id]);
    const before = await reloadMatch(tx, id);
    const change = await decide(tx, before);
    return change ? applyChange(site, tx, before, change) : before;
  }
  return transactMatches(site, work, options);
}

function readIfSound(row: UnreadRow): StoredMatch | null {
  try {
    const match = readRow(row);
    // This consults the engine, and so fails on a state that is corrupt.
    dueAt(match);
    return match;
  } catch {
    return null;
  }
}

/** The same inside a transaction that is under way, such as a subscriber's. It passes over a match that is broken. */
export async function changeMatches(site: Site, tx: Db, ids: readonly string[], decide: Decide): Promise<void> {
  if (ids.length === 0) return;
  await waitForMatches(tx, ids);
  for (const row of await selectMatches(tx, ids)) {
    const before = readIfSound(row);
    const change = before && (await decide(tx, before));
    if (before && change) await applyChange(site, tx, before, change);
  }
}

/** Writes the downtime that a match is owed into its row, which tells its viewers of the new deadline. */
export const saveDowntime = (site: Site, id: string, options?: WriteOptions): Promise<StoredMatch> =>
  changeMatch(site, id, (_tx, { owedMs }) => (owedMs === 0 ? null : {}), options);
