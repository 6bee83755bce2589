import { z } from "zod";
import { makeJob, type NewJob } from "../jobs/queue";

const toPlayer = { matchId: z.string(), userId: z.string() };
const toAddress = { email: z.string(), destination: z.string() };

/** What a queued email holds: only what to write about. Its words and links are made when it is sent. */
export const mailSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("verify"), userId: z.string(), ...toAddress }),
  z.object({ type: z.literal("signIn"), ...toAddress }),
  z.object({ type: z.literal("reset"), ...toAddress }),
  z.object({ type: z.literal("invitation"), invitationId: z.string() }),
  z.object({ type: z.literal("declined"), invitationId: z.string() }),
  z.object({ type: z.literal("start"), ...toPlayer }),
  z.object({ type: z.literal("turn"), ...toPlayer, revision: z.int() }),
  z.object({ type: z.literal("result"), ...toPlayer }),
]);
export type Mail = z.infer<typeof mailSchema>;
export type MailOf<Type extends Mail["type"]> = Extract<Mail, { type: Type }>;

export const mailJob = (mail: Mail, runAt: Date): NewJob => makeJob("mail", mail, runAt);
