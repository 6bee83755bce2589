import { existsSync, fsyncSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import path from "node:path";
import { Duplex } from "node:stream";
import { PGlite } from "@electric-sql/pglite";
import pg from "pg";
import { privateFolder } from "../data-folder";
import { applySessionSettings } from "./session-settings";
import { CONNECT_LIMIT } from "./time-limits";

const TERMINATE = "X".charCodeAt(0);

/**
 * Carries pg's wire protocol to PGlite in memory. There is no socket, so no other process can reach the database.
 * pg writes one whole message at a time.
 */
class InMemoryConnection extends Duplex {
  readonly #database: PGlite;

  constructor(database: PGlite) {
    super({ allowHalfOpen: false });
    this.#database = database;
  }

  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}

  connect(): void {
    // PGlite has one session, which outlives a connection that the pool drops: clear what that one left behind.
    this.#database
      .exec("ROLLBACK; DEALLOCATE ALL")
      .then(() => this.emit("connect"))
      .catch((error: Error) => this.destroy(error));
  }

  override _read(): void {}

  override _write(message: Buffer, _encoding: string, done: (error?: Error) => void): void {
    if (message[0] === TERMINATE) {
      this.push(null);
      done();
      return;
    }
    const onRawData = (reply: Uint8Array): void => {
      const copy = Buffer.from(reply);
      // Through the event loop, as a socket would, so that a run of queries cannot starve other work.
      setImmediate(() => this.readableEnded || this.push(copy));
    };
    this.#database
      .runExclusive(() => this.#database.execProtocolRawStream(new Uint8Array(message), { onRawData }))
      .then(() => done(), done);
  }
}

// A commit reaches the disk only with all three of these: no -F, which turns syncing off; fsync in place of fdatasync,
// which Emscripten ignores; and an fsync for its Node file system, which has none.
const startParams = ["--single", "-c", "wal_sync_method=fsync"].concat(
  PGlite.defaultStartParams.filter((parameter) => !["--single", "-F"].includes(parameter)),
);

function passFsyncToDisk(database: PGlite): void {
  // Every file in the data folder shares this one table of operations.
  const { node } = database.Module.FS.lookupPath("/pglite/data/PG_VERSION", {});
  const { stream_ops: operations } = node as unknown as { stream_ops: object };
  const fsync = ({ nfd: descriptor }: { nfd: number }): number => {
    fsyncSync(descriptor);
    return 0;
  };
  Object.assign(operations, { fsync });
}

/** Built aside and moved into place, so that an interrupted first start leaves no half-made database. */
async function createCluster(dataDir: string, folder: string): Promise<void> {
  await rm(path.join(dataDir, "postgres.new"), { recursive: true, force: true });
  const draft = await privateFolder(dataDir, "postgres.new");
  await (await PGlite.create(draft)).close();
  await rename(draft, folder);
}

/** The caller must hold the folder's lock. */
export async function openEmbedded(dataDir: string): Promise<{ pool: pg.Pool; close: () => Promise<void> }> {
  const folder = path.join(dataDir, "postgres");
  if (!existsSync(folder)) await createCluster(dataDir, folder);
  const database = await PGlite.create(folder, { startParams });
  passFsyncToDisk(database);
  // One session means one connection. Inside a transaction, a query through the outer client would wait for ever.
  const pool = new pg.Pool({
    max: 1,
    idleTimeoutMillis: 0,
    user: "postgres",
    database: "postgres",
    ssl: false,
    connectionTimeoutMillis: CONNECT_LIMIT,
    onConnect: (client) => applySessionSettings(client, "public"),
    stream: () => new InMemoryConnection(database),
  });
  return {
    pool,
    close: async () => {
      await pool.end();
      await database.close();
    },
  };
}
