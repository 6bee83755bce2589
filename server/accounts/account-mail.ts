import { z } from "zod";
import { makeJob, type NewJob } from "@/server/platform/jobs/queue";

const toAddress = { email: z.string(), destination: z.string() };

/** Only what to write about. An email's words and links are made when it is sent. */
export const accountMail = z.discriminatedUnion("type", [
  z.object({ type: z.literal("verify"), userId: z.string(), ...toAddress }),
  z.object({ type: z.literal("signIn"), ...toAddress }),
  z.object({ type: z.literal("reset"), ...toAddress }),
  z.object({ type: z.literal("addressChanged"), email: z.string(), name: z.string() }),
]);
export type AccountMail = z.infer<typeof accountMail>;

export const accountMailJob = (mail: AccountMail, runAt: Date): NewJob => ({
  ...makeJob("mail", mail, runAt),
  ...("userId" in mail && { userId: mail.userId }),
});
