import { isTRPCClientError } from "@trpc/client";
import type { AppRouter } from "@/server/api/types";

/** The server's code for an error, such as CONFLICT. Undefined if no answer came. */
export const errorCode = (error: unknown): string | undefined =>
  isTRPCClientError<AppRouter>(error) ? error.data?.code : undefined;

export function errorMessage(error: unknown): string {
  if (error instanceof Error && (errorCode(error) || !isTRPCClientError(error))) return error.message;
  return "The server did not answer. Check your connection and try again.";
}

/** The request may or may not have been carried out. */
export const isUnanswered = (error: unknown): boolean =>
  isTRPCClientError(error) && [undefined, "SERVICE_UNAVAILABLE", "INTERNAL_SERVER_ERROR"].includes(errorCode(error));
