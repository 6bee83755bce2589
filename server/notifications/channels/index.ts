import type { Channel } from "../channel";
import { emailChannel } from "./email/email-channel";

/** Each notice is offered to all of these. */
export const channels: readonly Channel[] = [emailChannel];
