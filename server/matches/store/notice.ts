import { z } from "zod";
import { defineJob } from "@/server/platform/jobs/kind";
import { makeJob, type NewJob } from "@/server/platform/jobs/queue";
import { HOUR, MINUTE, SECOND } from "@/server/platform/time";

const toPlayer = { matchId: z.string(), userId: z.string() };

/** Who is to be told what, of which match. It names no channel and holds no words. */
export const notice = z.discriminatedUnion("type", [
  z.object({ type: z.literal("invitation"), invitationId: z.string() }),
  z.object({ type: z.literal("declined"), invitationId: z.string() }),
  z.object({ type: z.literal("start"), ...toPlayer }),
  z.object({ type: z.literal("turn"), ...toPlayer, revision: z.int() }),
  z.object({ type: z.literal("reminder"), ...toPlayer, revision: z.int() }),
  z.object({ type: z.literal("broken"), ...toPlayer }),
  z.object({ type: z.literal("result"), ...toPlayer }),
]);
export type Notice = z.infer<typeof notice>;

export const noticeKind = defineJob({
  name: "mail",
  schema: notice.and(z.looseObject({})),
  concurrency: 4,
  timeLimitMs: 15 * MINUTE,
  retries: { firstWaitMs: SECOND, longestWaitMs: HOUR, giveUpAfterMs: Infinity, mostRefusals: 3 },
});

export const noticeJob = (about: Notice, runAt: Date): NewJob =>
  makeJob(noticeKind, about, runAt, "userId" in about ? about.userId : undefined);
