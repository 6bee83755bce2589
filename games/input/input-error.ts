import type { Message } from "@/messages/message";

/** A fault in something that a person brought, such as a file. Whoever catches it shows `reason` in their language. */
export class InputError extends Error {
  readonly reason: Message;

  constructor(reason: Message, options?: ErrorOptions) {
    super(reason.key, options);
    this.reason = reason;
  }
}
