import { z } from "zod";
import { defineJob } from "@/server/platform/jobs/kind";
import { makeJob, type NewJob } from "@/server/platform/jobs/queue";
import { DAY, HOUR, MINUTE } from "@/server/platform/time";

/**
 * What all jobs that talk to the mail server share. RFC 5321 allows a server 10 minutes to accept a message
 * (4.5.3.2.6), and has a sender keep trying for 4 to 5 days (4.5.4.1).
 */
export const SMTP_JOB = {
  service: "smtp",
  timeLimitMs: 15 * MINUTE,
  retries: { firstWaitMs: MINUTE, longestWaitMs: HOUR, giveUpAfterMs: 5 * DAY, mostRefusals: 3 },
} as const;

const toAddress = { email: z.string(), destination: z.string() };
/** For a reader who has chosen no language, or has no account: that of the request which led to the email. */
const locale = z.string().optional();

/** Only what to write about. An email's words and links are made when it is sent. */
export const accountMail = z.discriminatedUnion("type", [
  z.object({ type: z.literal("verify"), userId: z.string(), ...toAddress }),
  z.object({ type: z.literal("signIn"), ...toAddress, locale }),
  z.object({ type: z.literal("reset"), ...toAddress, locale }),
  z.object({ type: z.literal("proof"), userId: z.string(), email: z.string() }),
  z.object({ type: z.literal("addressChanged"), email: z.string(), name: z.string(), locale }),
  z.object({ type: z.literal("added"), email: z.string(), name: z.string(), locale }),
]);
export type AccountMail = z.infer<typeof accountMail>;

/** Somebody is waiting for each of these, so they have a lane of their own, which news of matches cannot fill. */
export const accountMailKind = defineJob({ name: "accountMail", schema: accountMail, concurrency: 4, ...SMTP_JOB });

export const accountMailJob = (mail: AccountMail, runAt: Date): NewJob =>
  makeJob(accountMailKind, mail, runAt, "userId" in mail ? mail.userId : undefined);
