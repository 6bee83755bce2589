import { z } from "zod";
import { message } from "@/messages/message";
import { SMTP_JOB } from "@/server/accounts/account-mail";
import type { Caller } from "@/server/accounts/authenticate";
import { loadCurrentMatch } from "@/server/matches/clock/run-clock";
import { awaitedSeats, awayUntil, unreadySeats } from "@/server/matches/store/deadlines";
import { type Notice, noticeJob } from "@/server/matches/store/notice";
import { isHeldByPerson, nameOf, type StoredMatch, type StoredSeat } from "@/server/matches/store/stored-match";
import { requireSeat } from "@/server/matches/views/access";
import { channels } from "@/server/notifications/channels";
import { emailChannel } from "@/server/notifications/channels/email/email-channel";
import { reviewNotice } from "@/server/notifications/review";
import { findBlocked } from "@/server/people/blocks";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import { enqueue } from "@/server/platform/jobs/queue";
import type { Site } from "@/server/platform/site";

/** Stands for the turn while a live match waits for its players to be ready. */
const BEFORE_READY = -1;

export const nudgeResult = z.object({
  name: z.string(),
  /** `later`: it waits for their digest, for their quiet hours to end, or for the mail server. */
  reach: z.enum(["now", "later", "none"]),
  /** Somebody has nudged them in this turn already, so nothing more was sent. */
  isRepeat: z.boolean(),
});
export type NudgeResult = z.infer<typeof nudgeResult>;

/** It names no channel, since how somebody is reached is their own business. */
async function findReach(site: Site, notice: Notice): Promise<NudgeResult["reach"]> {
  const reviewed = await reviewNotice(site, notice);
  if (!reviewed) return "none";
  const reaching = [];
  for (const channel of channels) {
    // Without a mail server, an email only reaches a folder.
    if (channel === emailChannel && !site.config.smtpUrl) continue;
    if ((await channel.findTargets(site, reviewed.reader, reviewed.news)).length > 0) reaching.push(channel);
  }
  if (reaching.length === 0) return "none";
  if (reviewed.heldUntil) return "later";
  if (reaching.some((channel) => channel !== emailChannel)) return "now";
  const faults = await site.db.serviceFault.count({ where: { service: SMTP_JOB.service } });
  return faults > 0 ? "later" : "now";
}

function requireAwaited(match: StoredMatch, own: StoredSeat, now: Date): { seat: StoredSeat; userId: string } {
  const seat = awaitedSeats(match).find((awaited) => awaited !== own);
  if (match.status !== "playing" || !match.policy.sendsNotices || !seat?.userId) {
    throw new Refusal("BAD_REQUEST", message("nudge:refusal.nobody"));
  }
  if (!isHeldByPerson(match, own)) throw new Refusal("FORBIDDEN", message("nudge:refusal.left"));
  if (awayUntil(match, seat, now)) {
    throw new Refusal("BAD_REQUEST", message("nudge:refusal.away", { name: nameOf(seat) }));
  }
  return { seat, userId: seat.userId };
}

/** Reminds the player whom the match waits for. The match itself does not change. */
export async function nudge(site: Site, caller: Caller, matchId: string): Promise<NudgeResult> {
  const match = await loadCurrentMatch(site, caller, matchId);
  const own = requireSeat(match, caller);
  const { seat, userId } = requireAwaited(match, own, site.now());
  const name = nameOf(seat);
  if ((await findBlocked(site.db, caller.id)).includes(userId)) return { name, reach: "none", isRepeat: false };

  const notice: Notice = { type: "nudge", matchId, userId, revision: match.revision, bySeat: own.number };
  const reach = await findReach(site, notice);
  const place = { matchId, seat: seat.number };
  const turn = unreadySeats(match).length > 0 ? BEFORE_READY : match.turnBeganAfter;
  const isFirst = await transact(site, async (tx) => {
    // Of two nudges at once, only one adds the row or moves it on.
    const added = await tx.nudge.createMany({ data: { ...place, turn }, skipDuplicates: true });
    const moved = await tx.nudge.updateMany({ where: { ...place, turn: { lt: turn } }, data: { turn } });
    if (added.count + moved.count === 0) return false;
    await enqueue(site, tx, [noticeJob(notice, site.now())]);
    return true;
  });
  return { name, reach, isRepeat: !isFirst };
}
