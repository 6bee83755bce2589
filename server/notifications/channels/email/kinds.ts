import { z } from "zod";
import { accountMail } from "@/server/accounts/account-mail";
import { notice } from "@/server/matches/store/notice";

const mailSchema = z.discriminatedUnion("type", [...accountMail.options, ...notice.options]);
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
