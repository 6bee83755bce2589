import { destination, type Logger, pino } from "pino";
import { codeOf } from "./errors";

export type { Logger };

export function createLogger(): Logger {
  return pino({ base: undefined, serializers: { err: describeError } }, destination({ dest: 2, sync: true }));
}

/** Prisma's messages quote a query's arguments, which may be faces, seeds or tokens; so they are left out. */
export function describeError(error: unknown): { type: string; code?: string; message?: string; at?: string[] } {
  if (!(error instanceof Error)) return { type: typeof error };
  const quotesArguments = /Prisma|DriverAdapter/.test(error.name);
  return {
    type: error.name,
    code: codeOf(error),
    message: quotesArguments ? undefined : error.message,
    // The stack opens with the message, which can hold lines that look like frames.
    at: error.stack?.replace(error.message, "").match(/(?<=^ {4}at ).+/gm) ?? undefined,
  };
}
