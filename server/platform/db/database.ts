import { createHash } from "node:crypto";
import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import type { Config } from "../config";
import { codeOf, messageOf, SetupError } from "../errors";
import type { Logger } from "../log";
import { SECOND } from "../time";
import { type FolderLock, lockFolder } from "./folder-lock";
import { type Prisma, PrismaClient } from "./generated/client";
import { migrate } from "./migrate";
import { applySessionSettings } from "./session-settings";

/** The client, or a transaction on it. Inside a transaction, always pass the transaction on. */
export type Db = Prisma.TransactionClient;

export interface Connection {
  readonly pool: pg.Pool;
  /** Held for the embedded database only. */
  readonly lock?: FolderLock;
  close(): Promise<void>;
}

export interface Database extends Connection {
  readonly db: PrismaClient;
}

export const isUniqueViolation = (error: unknown): boolean => codeOf(error) === "P2002";

/** The server is down, starting, full or out of reach. Prisma wraps such errors in several ways, but keeps their words. */
export const isOutage = (error: unknown): boolean =>
  error instanceof Error &&
  /\b(ECONN\w+|EPIPE|ETIMEDOUT|ENOTFOUND|P10(01|02|08|17)|P2037|57P0\d|53300|08\d{3})\b|reach database|connection (terminated|error)|terminating connection|closed the connection|trying to connect|database system is/i.test(
    `${codeOf(error)} ${error.message}`,
  );

async function connectToServer(url: string, log?: Logger): Promise<Connection> {
  const pool = new pg.Pool({
    connectionString: url,
    max: 10,
    connectionTimeoutMillis: 10 * SECOND,
    onConnect: applySessionSettings,
  });
  // Whoever is using a connection that breaks hears of it through their query. Unheard, the event would end the process.
  pool.on("connect", (client) => client.on("error", () => {}));
  pool.on("error", (err) => log?.warn({ err }, "An idle database connection was lost"));
  try {
    await pool.query("SELECT 1");
  } catch (error) {
    await pool.end();
    const { host, pathname } = new URL(url);
    throw new SetupError(`Cannot reach the database ${host}${pathname} that DATABASE_URL names: ${messageOf(error)}.`);
  }
  return { pool, close: () => pool.end() };
}

async function connectToEmbedded(dataDir: string): Promise<Connection> {
  const lock = await lockFolder(dataDir);
  try {
    const { openEmbedded } = await import("./embedded");
    const { pool, close } = await openEmbedded(dataDir);
    return { pool, lock, close: () => close().finally(lock.release) };
  } catch (error) {
    await lock.release();
    throw new SetupError(`Cannot open the embedded database in ${dataDir}: ${messageOf(error)}.`);
  }
}

/** Changes nothing in the database, as a backup and a refused restore must not. */
export const connect = ({ databaseUrl, dataDir }: Config, log?: Logger): Promise<Connection> =>
  databaseUrl ? connectToServer(databaseUrl, log) : connectToEmbedded(dataDir);

// Statements are prepared once for each connection, except Prisma's own: lists of values make those endless in number.
function nameStatement({ sql }: { sql: string }): string {
  return sql.includes('"public".') ? "" : createHash("sha1").update(sql).digest("base64url");
}

/** Connects and migrates. */
export async function openDatabase(config: Config, log: Logger): Promise<Database> {
  const connection = await connect(config, log);
  try {
    await migrate(connection.pool);
  } catch (error) {
    await connection.close();
    throw error;
  }
  const db = new PrismaClient({
    adapter: new PrismaPg(connection.pool, { statementNameGenerator: nameStatement }),
    transactionOptions: { maxWait: 20 * SECOND, timeout: 20 * SECOND },
  });
  return { ...connection, db, close: () => db.$disconnect().finally(connection.close) };
}
