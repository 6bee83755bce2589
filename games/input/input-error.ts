import type { Message } from "@/messages/message";

/** A fault in what a person or their browser supplied, such as a file. Its `reason` is shown in their language. */
export class InputError extends Error {
  readonly reason: Message;

  constructor(reason: Message, options?: ErrorOptions) {
    super(reason.key, options);
    this.reason = reason;
  }
}
