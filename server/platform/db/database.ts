import { PrismaPg } from "@prisma/adapter-pg";
import type pg from "pg";
import type { Config } from "../config";
import { messageOf, SetupError } from "../errors";
import type { Logger } from "../log";
import { SECOND } from "../time";
import { type FolderLock, lockFolder } from "./folder-lock";
import { type Prisma, PrismaClient } from "./generated/client";
import { migrate } from "./migrate";
import { nameStatement } from "./rows";
import { connectToServer } from "./server";
import { CONNECT_LIMIT } from "./time-limits";

/** The client, or a transaction on it. Inside a transaction, always pass the transaction on. */
export type Db = Prisma.TransactionClient;

export interface Connection {
  readonly pool: pg.Pool;
  /** Where the site's tables are. */
  readonly schema: string;
  /** Held for the embedded database only. */
  readonly lock?: FolderLock;
  close(): Promise<void>;
}

export interface Database extends Connection {
  readonly db: PrismaClient;
}

export { isOutage, isUniqueViolation } from "./failures";

async function connectToEmbedded(dataDir: string, log?: Logger): Promise<Connection> {
  const lock = await lockFolder(dataDir);
  try {
    const { openEmbedded } = await import("./embedded");
    const { pool, close } = await openEmbedded(dataDir, log);
    return { pool, schema: "public", lock, close: () => close().finally(lock.release) };
  } catch (error) {
    await lock.release();
    if (error instanceof SetupError) throw error;
    throw new SetupError(`Cannot open the embedded database in ${dataDir}: ${messageOf(error)}.`);
  }
}

/** Changes nothing in the database, as a backup and a refused restore must not. */
export async function connect({ databaseUrl, dataDir }: Config, log?: Logger): Promise<Connection> {
  if (!databaseUrl) return connectToEmbedded(dataDir, log);
  const { pool, schema } = await connectToServer(databaseUrl, log);
  return { pool, schema, close: () => pool.end() };
}

// Statements are prepared once for each connection, except Prisma's own: lists of values make those endless in number.
const nameIfOurs = (sql: string, schema: string): string => (sql.includes(`"${schema}".`) ? "" : nameStatement(sql));

/** Connects and migrates. */
export async function openDatabase(config: Config, log: Logger): Promise<Database> {
  const connection = await connect(config, log);
  const { pool, schema } = connection;
  try {
    await migrate(pool, schema);
  } catch (error) {
    await connection.close();
    throw error;
  }
  const db = new PrismaClient({
    adapter: new PrismaPg(pool, { schema, statementNameGenerator: ({ sql }) => nameIfOurs(sql, schema) }),
    transactionOptions: { maxWait: CONNECT_LIMIT, timeout: 20 * SECOND },
  });
  return { ...connection, db, close: () => db.$disconnect().finally(connection.close) };
}
