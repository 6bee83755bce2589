import { destination, type Logger, pino } from "pino";
import { sqlStateOf } from "./db/failures";
import { codeOf } from "./errors";

export type { Logger };

export function createLogger(): Logger {
  const stderr = destination({ dest: 2, sync: true });
  // A log file on a full disk must not end the site. Its lines are kept, and written once there is room.
  stderr.on("error", () => {});
  return pino({ base: undefined, serializers: { err: describeError } }, stderr);
}

interface LoggedError {
  readonly type: string;
  readonly code?: string;
  readonly sqlState?: string;
  readonly message?: string;
  readonly at?: string[];
}

/** Prisma's messages quote a query's arguments, which may be faces, seeds or tokens; so they are left out. */
export function describeError(error: unknown): LoggedError {
  if (!(error instanceof Error)) return { type: typeof error };
  const quotesArguments = /Prisma|DriverAdapter/.test(error.name);
  return {
    type: error.name,
    code: codeOf(error),
    sqlState: sqlStateOf(error),
    message: quotesArguments ? undefined : error.message,
    // The stack opens with the message, which can hold lines that look like frames.
    at: error.stack?.replace(error.message, "").match(/(?<=^ {4}at ).+/gm) ?? undefined,
  };
}
