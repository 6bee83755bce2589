import { english } from "@/messages/languages";
import type { Message } from "@/messages/message";

export type RefusalCode = "BAD_REQUEST" | "UNAUTHORIZED" | "FORBIDDEN" | "NOT_FOUND" | "CONFLICT" | "TOO_MANY_REQUESTS";

/** A request that the site will not carry out. Its message is written for the person who made it. */
export class Refusal extends Error {
  readonly code: RefusalCode;
  readonly reason: Message | undefined;

  constructor(code: RefusalCode, reason: Message | string) {
    super(typeof reason === "string" ? reason : english(reason));
    this.code = code;
    this.reason = typeof reason === "string" ? undefined : reason;
  }
}

/** Something that the operator must put right. Its message is one sentence. */
export class SetupError extends Error {}

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError && error.errors.length > 0) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
