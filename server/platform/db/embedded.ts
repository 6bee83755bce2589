import type pg from "pg";
import type { Logger } from "../log";
import { SECOND } from "../time";
import { openCluster } from "./cluster";
import { isOutage } from "./failures";
import { InMemoryConnection } from "./in-memory-connection";
import { SitePool } from "./pool";
import { applySessionSettings } from "./session-settings";

const CHECKPOINT_AFTER_BYTES = 16 * 1024 * 1024;
const CHECK_LOG_EVERY = 2 * SECOND;

async function checkpointIfDue(pool: pg.Pool): Promise<void> {
  const { rowCount } = await pool.query(
    "SELECT FROM pg_control_checkpoint() WHERE pg_current_wal_insert_lsn() - redo_lsn > $1",
    [CHECKPOINT_AFTER_BYTES],
  );
  if (rowCount) await pool.query("CHECKPOINT");
}

/** The caller must hold the folder's lock. */
export async function openEmbedded(
  dataDir: string,
  log?: Logger,
): Promise<{ pool: pg.Pool; close: () => Promise<void> }> {
  const cluster = await openCluster(dataDir, log);
  // One session means one connection. Inside a transaction, a query through the outer client would wait for it in vain.
  const pool = new SitePool(
    {
      max: 1,
      idleTimeoutMillis: 0,
      user: "postgres",
      database: "postgres",
      ssl: false,
      onConnect: (client) => applySessionSettings(client, "public"),
      stream: () => new InMemoryConnection(cluster),
    },
    log,
  );
  // PGlite has no checkpointer process, and only a checkpoint lets Postgres reuse its write-ahead log.
  const checkpoints = setInterval(() => {
    checkpointIfDue(pool).catch((err: unknown) => isOutage(err) || log?.warn({ err }, "A checkpoint failed"));
  }, CHECK_LOG_EVERY).unref();
  return {
    pool,
    close: async () => {
      clearInterval(checkpoints);
      await pool.end();
      await cluster.close();
    },
  };
}
