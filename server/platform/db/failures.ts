import { z } from "zod";
import { codeOf } from "../errors";

/** The database gave no answer in time, or can give none. */
export class DatabaseUnavailable extends Error {
  override readonly name = "DatabaseUnavailable";
}

const fromDriver = z.object({ code: z.string(), severity: z.string() }).transform(({ code }) => code);
const fromAdapter = z
  .object({ cause: z.object({ originalCode: z.string() }) })
  .transform(({ cause }) => cause.originalCode);
const fromPrisma = z
  .object({ meta: z.object({ driverAdapterError: fromAdapter }) })
  .transform(({ meta }) => meta.driverAdapterError);
const sqlState = z.union([fromDriver, fromAdapter, fromPrisma]);

/** Postgres's own five-character code for an error, however Prisma has wrapped it. */
export const sqlStateOf = (error: unknown): string | undefined => sqlState.safeParse(error).data;

export const isUniqueViolation = (error: unknown): boolean => codeOf(error) === "P2002";

/** A row that the query needed, or that a new row refers to, is not there. */
export const isMissingRow = (error: unknown): boolean => ["P2003", "P2025"].includes(codeOf(error) ?? "");

/** Another transaction held a row for too long. Work on other rows can go on. */
export const isLockTimeout = (error: unknown): boolean => sqlStateOf(error) === "55P03";

/** A deadlock or a serialisation failure. Postgres has rolled the transaction back, and it may succeed if run again. */
export const isTransactionConflict = (error: unknown): boolean => ["40001", "40P01"].includes(sqlStateOf(error) ?? "");

/** Classes and single codes, from the appendix "PostgreSQL Error Codes". */
const OUTAGE_STATES = [
  "08", // The connection failed.
  "25006", // The server is read-only, as after a failover.
  "25P03", // The transaction was idle for too long,
  "25P04", // or lasted too long.
  "28", // The password or the role is no longer accepted.
  "3D000", // The database is gone.
  "40", // The transaction lost to another.
  "42501", // A privilege was taken away.
  "53", // Disk, memory or connections have run out.
  "55P03", // A lock was not granted in time.
  "57", // The statement timed out or was cancelled, or the server is starting or stopping.
  "58", // The server could not read or write a file.
  "XX", // The server failed within.
];
const PRISMA_OUTAGE = /^P(100[0-38]|101[017]|202[48]|203[47])$/;
const SYSTEM_OUTAGE =
  /^E(CONN(REFUSED|RESET|ABORTED)|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|(HOST|NET)(UNREACH|DOWN)|ADDRNOTAVAIL|[MN]FILE|NOSPC|DQUOT|ROFS|IO)$/;
/** pg gives these no code. They are matched from the start, because other messages can quote what a player typed. */
const DRIVER_OUTAGE =
  /^(Connection terminated|timeout (expired|exceeded when trying)|Client (has encountered a connection error|was closed)|Cannot use a pool after)/;
const ADAPTER_OUTAGE = /^(DatabaseNotReachable|ConnectionClosed|SocketTimeout|TlsConnectionError)$/;

/** Whether the database or the way to it is to blame, and not the request or the match. The same work may succeed later. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  if (error instanceof DatabaseUnavailable) return true;
  const state = sqlStateOf(error);
  if (state) return OUTAGE_STATES.some((prefix) => state.startsWith(prefix));
  const code = codeOf(error) ?? "";
  if (PRISMA_OUTAGE.test(code) || SYSTEM_OUTAGE.test(code)) return true;
  if (DRIVER_OUTAGE.test(error.message) || ADAPTER_OUTAGE.test(error.message)) return true;
  const { meta } = error as { meta?: { driverAdapterError?: unknown } };
  return isOutage(meta?.driverAdapterError ?? error.cause);
}
