import { TRPCError } from "@trpc/server";
import { ZodError } from "zod";
import { issueMessage } from "@/games/input/issues";
import { english } from "@/messages/languages";
import { type Message, message } from "@/messages/message";
import type { Translator } from "@/messages/translator";
import { isOutage } from "@/server/platform/db/database";
import { Refusal, refuseInput } from "@/server/platform/errors";
import { labelOfField } from "./fields";

/** Its `message` is for scripts and stays English. `text` is `reason` in the reader's language. */
export class ExplainedError extends TRPCError {
  readonly reason: Message | undefined;
  readonly text: string;

  constructor(
    options: { code: TRPCError["code"]; message: string; cause: unknown },
    reason: Message | undefined,
    t: Translator,
  ) {
    super(options);
    this.reason = reason;
    this.text = reason ? t(reason) : options.message;
  }
}

/** What the caller is told of an error. Anything that we did not mean to say is left out. */
export function explainError(error: TRPCError, t: Translator = english): TRPCError {
  const { code, cause } = error;
  const refused = (refusal: Refusal): TRPCError =>
    new ExplainedError({ code: refusal.code, message: refusal.message, cause: refusal }, refusal.reason, t);
  const failed = (code: TRPCError["code"], reason: Message): TRPCError =>
    new ExplainedError({ code, message: english(reason), cause }, reason, t);

  if (cause instanceof Refusal) return refused(cause);
  if (isOutage(cause)) return failed("SERVICE_UNAVAILABLE", message("api:outage"));
  if (code === "INTERNAL_SERVER_ERROR") return failed(code, message("api:ourFault"));
  return cause instanceof ZodError ? refused(refuseInput(cause, undefined, issueMessage(cause, labelOfField))) : error;
}
