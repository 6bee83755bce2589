import type { Db } from "@/server/platform/db/database";
import type { CancelCause } from "@/server/platform/db/generated/client";
import { afterCommit } from "@/server/platform/db/transaction";
import type { Site } from "@/server/platform/site";
import { matchCancelled } from "./events";

export interface Cancellation {
  readonly cause: CancelCause;
  /** The user who cancelled it, if one did. */
  readonly by?: string;
}

/**
 * Makes a match count for nobody, even one that had finished. It does not load the match, so it works on a broken one.
 * The caller holds the match's lock.
 */
export async function cancelMatch(site: Site, tx: Db, id: string, { cause, by }: Cancellation): Promise<void> {
  const ofMatch = { where: { matchId: id } };
  const { revision, origin } = await tx.match.update({
    where: { id },
    data: {
      status: "cancelled",
      cancelCause: cause,
      revision: { increment: 1 },
      isRated: false,
      turn: null,
      deadlineAt: null,
      dueAt: null,
      brokenAt: null,
    },
    select: { revision: true, origin: true },
  });
  const seats = await tx.seat.updateManyAndReturn({
    ...ofMatch,
    data: { status: "cancelled", result: null, soloScore: null, listedAt: site.now() },
    select: { userId: true },
  });
  // The other invitations stay for a while, so that those invited can see what became of the match.
  await tx.invitation.deleteMany({ where: { matchId: id, declined: true } });
  await tx.encounter.deleteMany(ofMatch);
  const userIds = seats.flatMap(({ userId }) => userId ?? []);
  await matchCancelled.publish(site, tx, { matchId: id, origin, cause, userIds, by: by ?? null });
  afterCommit(tx, () => site.signals.emit("matchChanged", id, revision));
}
