import pg from "pg";
import type { Config } from "../config";
import type { Database } from "../db/database";
import { lockFolder } from "../db/folder-lock";
import { applySessionSettings } from "../db/session-settings";
import { messageOf, SetupError } from "../errors";
import { SECOND } from "../time";

export type Connection = Pick<Database, "pool" | "lock" | "close">;

async function connectToServer(url: string): Promise<Connection> {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: 10 * SECOND,
    onConnect: applySessionSettings,
  });
  // A lost connection also fails the query that uses it, which is what gets reported.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  try {
    await pool.query("SELECT 1");
  } catch (error) {
    await pool.end();
    const { host, pathname } = new URL(url);
    throw new SetupError(`Cannot reach the database ${host}${pathname} that DATABASE_URL names: ${messageOf(error)}.`);
  }
  return { pool, close: () => pool.end() };
}

/** Unlike `openDatabase`, it does not migrate: a backup, and a restore that is refused, must change nothing. */
export async function connect({ databaseUrl, dataDir }: Config): Promise<Connection> {
  if (databaseUrl) return connectToServer(databaseUrl);
  const lock = await lockFolder(dataDir);
  try {
    const { pool, close } = await (await import("../db/embedded")).openEmbedded(dataDir);
    return { pool, lock, close: () => close().finally(lock.release) };
  } catch (error) {
    await lock.release();
    throw new SetupError(`Cannot open the embedded database in ${dataDir}: ${messageOf(error)}.`);
  }
}
