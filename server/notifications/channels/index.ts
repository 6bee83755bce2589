import type { Channel } from "../channel";
import { emailChannel } from "./email/email-channel";
import { pushChannel } from "./push/push-channel";
import { webhookChannel } from "./webhook/webhook-channel";

/** Each notice is offered to all of these. */
export const channels: readonly Channel[] = [emailChannel, pushChannel, webhookChannel];
