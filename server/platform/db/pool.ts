import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import type { Logger } from "../log";
import { SECOND } from "../time";
import { newId } from "../tokens";
import { DatabaseUnavailable, sqlStateOf } from "./failures";
import { CONNECT_LIMIT } from "./time-limits";

const DISK_FULL = "53100";
const READ_ONLY = "25006";
const PROBE_EVERY = 2 * SECOND;

type OnConnect = (error: Error | undefined, client: pg.PoolClient | undefined, done: () => void) => void;

/**
 * The site's connections. On a full disk a small write such as the heartbeat can succeed while moves fail, and the
 * clocks would run on. So after one such failure the pool refuses all work until there is room, which makes it an outage.
 */
export class SitePool extends pg.Pool {
  readonly #log: Logger | undefined;
  #isDiskFull = false;

  constructor(config: pg.PoolConfig, log?: Logger) {
    super({ connectionTimeoutMillis: CONNECT_LIMIT, ...config });
    this.#log = log;
    this.on("error", (err) => log?.warn({ err }, "An idle database connection was lost"));
    this.on("connect", (client) => {
      // Whoever is using a connection that breaks hears of it through their query. Unheard, the event would end the process.
      client.on("error", () => {});
      client.connection.on("errorMessage", ({ code }: pg.DatabaseError) => {
        if (code === DISK_FULL && !this.#isDiskFull) void this.#waitForRoom();
        // After a failover the old server may go on answering. A new connection reaches the new one.
        if (code === READ_ONLY) client.connection.stream.destroy(new DatabaseUnavailable("The database is read-only"));
      });
    });
  }

  override connect(): Promise<pg.PoolClient>;
  override connect(callback: OnConnect): void;
  override connect(callback?: OnConnect): Promise<pg.PoolClient> | undefined {
    if (!this.#isDiskFull) return callback ? void super.connect(callback) : super.connect();
    const error = new DatabaseUnavailable("The database's disk is full");
    if (!callback) return Promise.reject(error);
    process.nextTick(callback, error, undefined, () => {});
  }

  async #waitForRoom(): Promise<void> {
    this.#isDiskFull = true;
    this.#log?.error({ sqlState: DISK_FULL }, "The database's disk is full; play is paused until there is room");
    do await sleep(PROBE_EVERY, undefined, { ref: false });
    while (!this.ending && sqlStateOf(await this.#probe().catch((error: unknown) => error)) === DISK_FULL);
    this.#isDiskFull = false;
    this.#log?.warn("The database is being tried again after a full disk");
  }

  /** Writes about a megabyte, and keeps none of it. */
  async #probe(): Promise<void> {
    const client = await super.connect();
    await client
      .query(`BEGIN; CREATE UNLOGGED TABLE probe_${newId()} AS SELECT repeat('x', 1000) FROM generate_series(1, 1000)`)
      .finally(() => client.release(true));
  }
}
