import type { ZodError } from "zod";
import { InputError } from "@/games/input/input-error";
import { describeIssues, issueMessage } from "@/games/input/issues";
import { english } from "@/messages/languages";
import type { Message } from "@/messages/message";

export type RefusalCode = "BAD_REQUEST" | "UNAUTHORIZED" | "FORBIDDEN" | "NOT_FOUND" | "CONFLICT" | "TOO_MANY_REQUESTS";

/** A request that the site will not carry out. Its message is written for the person who made it. */
export class Refusal extends Error {
  readonly code: RefusalCode;
  readonly reason: Message;

  /** `forScripts` takes the place of the English reason as the API's `message`, to name a field as a script spells it. */
  constructor(code: RefusalCode, reason: Message, forScripts?: string) {
    super(forScripts ?? english(reason));
    this.code = code;
    this.reason = reason;
  }
}

/** For a value that a service has parsed by itself. `within` is the field of the input that held it. */
export const refuseInput = (error: ZodError, within?: string, reason: Message = issueMessage(error)): Refusal =>
  new Refusal("BAD_REQUEST", reason, describeIssues(error, within));

/** Something that the operator must put right. Its message is one sentence. */
export class SetupError extends Error {}

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError && error.errors.length > 0) return messageOf(error.errors[0]);
  if (error instanceof InputError) return english(error.reason);
  return error instanceof Error ? error.message : String(error);
}
