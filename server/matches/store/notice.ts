import { z } from "zod";
import { CancelCause } from "@/server/platform/db/generated/enums";
import { defineJob } from "@/server/platform/jobs/kind";
import { makeJob, type NewJob } from "@/server/platform/jobs/queue";
import { DAY, MINUTE, SECOND } from "@/server/platform/time";

const toPlayer = { matchId: z.string(), userId: z.string() };

/** Who is to be told what, of which match. It names no channel and holds no words. */
const notice = z.discriminatedUnion("type", [
  z.object({ type: z.literal("channelGone"), userId: z.string(), endpointId: z.string() }),
  z.object({ type: z.literal("takedown"), userId: z.string(), variantId: z.string() }),
  z.object({ type: z.literal("invitation"), invitationId: z.string() }),
  z.object({ type: z.literal("declined"), invitationId: z.string() }),
  z.object({ type: z.literal("start"), ...toPlayer }),
  z.object({ type: z.literal("ready"), ...toPlayer }),
  z.object({ type: z.literal("turn"), ...toPlayer, revision: z.int() }),
  z.object({ type: z.literal("reminder"), ...toPlayer, revision: z.int() }),
  z.object({ type: z.literal("nudge"), ...toPlayer, revision: z.int(), bySeat: z.int() }),
  z.object({ type: z.literal("seatLink"), ...toPlayer, linkId: z.string() }),
  z.object({ type: z.literal("seatTaken"), ...toPlayer, linkId: z.string() }),
  z.object({ type: z.literal("timedOut"), ...toPlayer }),
  z.object({ type: z.literal("result"), ...toPlayer }),
  z.object({ type: z.literal("cancelled"), ...toPlayer, cause: z.enum(CancelCause).exclude(["abandoned"]) }),
  z.object({ type: z.literal("challengeClosed"), ...toPlayer, rank: z.int(), players: z.int() }),
  z.object({ type: z.literal("roundOpened"), userId: z.string(), challengeCode: z.string() }),
  z.object({ type: z.literal("broken"), ...toPlayer }),
]);
export type Notice = z.infer<typeof notice>;
export type NoticeOf<Type extends Notice["type"]> = Extract<Notice, { type: Type }>;

export const queuedNotice = notice.and(
  z.object({
    /** It has waited for a digest, or for quiet hours to end. */
    wasHeld: z.boolean().optional(),
    /** The digest that it has waited for. */
    digestAt: z.iso.datetime({ offset: true }).optional(),
  }),
);
export type QueuedNotice = z.infer<typeof queuedNotice>;

/** These jobs touch only the database. Each channel sends through jobs of its own. */
export const noticeKind = defineJob({
  name: "notice",
  schema: queuedNotice,
  concurrency: 4,
  timeLimitMs: 30 * SECOND,
  retries: { firstWaitMs: SECOND, longestWaitMs: 2 * MINUTE, giveUpAfterMs: 5 * DAY },
});

export const noticeJob = (about: Notice, runAt: Date): NewJob =>
  makeJob(noticeKind, about, runAt, "userId" in about ? about.userId : undefined);
