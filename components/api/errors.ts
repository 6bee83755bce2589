import { isTRPCClientError } from "@trpc/client";
import { InputError } from "@/games/input/input-error";
import type { Translator } from "@/messages/translator";
import type { AppRouter } from "@/server/api/types";

/** The server's code for an error, such as CONFLICT. Undefined if no answer came. */
export const errorCode = (error: unknown): string | undefined =>
  isTRPCClientError<AppRouter>(error) ? error.data?.code : undefined;

export function errorMessage(error: unknown, t: Translator): string {
  if (error instanceof InputError) return t(error.reason);
  if (isTRPCClientError<AppRouter>(error)) return error.data?.text ?? t("ui:noAnswer");
  return error instanceof Error ? error.message : t("ui:noAnswer");
}

/** The request may or may not have been carried out. */
export const isUnanswered = (error: unknown): boolean =>
  isTRPCClientError(error) && [undefined, "SERVICE_UNAVAILABLE", "INTERNAL_SERVER_ERROR"].includes(errorCode(error));
