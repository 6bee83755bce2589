import { z } from "zod";
import { makeJob, type NewJob } from "../jobs/queue";

const toPlayer = { matchId: z.string(), userId: z.string() };
const toAddress = { email: z.string(), destination: z.string() };

/** What a queued email holds: only what to write about. Its words and links are made when it is sent. */
const mailSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("verify"), userId: z.string(), ...toAddress }),
  z.object({ type: z.literal("signIn"), ...toAddress }),
  z.object({ type: z.literal("reset"), ...toAddress }),
  z.object({ type: z.literal("invitation"), invitationId: z.string() }),
  z.object({ type: z.literal("declined"), invitationId: z.string() }),
  z.object({ type: z.literal("start"), ...toPlayer }),
  z.object({ type: z.literal("turn"), ...toPlayer, revision: z.int() }),
  z.object({ type: z.literal("reminder"), ...toPlayer, revision: z.int() }),
  z.object({ type: z.literal("broken"), ...toPlayer }),
  z.object({ type: z.literal("addressChanged"), email: z.string(), name: z.string() }),
  z.object({ type: z.literal("result"), ...toPlayer }),
]);
export type Mail = z.infer<typeof mailSchema>;
export type MailOf<Type extends Mail["type"]> = Extract<Mail, { type: Type }>;

export const queuedMail = mailSchema.and(
  z.object({
    /** It has waited for a digest, or for quiet hours to end. */
    wasHeld: z.boolean().default(false),
    /** Set once sending has begun: all that this one email tells of. */
    bundled: z.array(mailSchema).optional(),
  }),
);
export type QueuedMail = z.infer<typeof queuedMail>;

export const mailJob = (mail: Mail, runAt: Date): NewJob => ({
  ...makeJob("mail", mail, runAt),
  ...("userId" in mail && { userId: mail.userId }),
});
