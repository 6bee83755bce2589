import pg from "pg";
import { HOUR, MINUTE, SECOND } from "../time";
import { DatabaseUnavailable } from "./failures";

/** In milliseconds. docs/hosting.md lists them. */
export interface TimeLimits {
  readonly lock: number;
  /** Postgres then ends the session, which frees the locks of an instance that has frozen. */
  readonly idleTransaction: number;
  readonly statement: number;
}

export const USUAL_LIMITS: TimeLimits = { lock: 3 * SECOND, idleTransaction: 8 * SECOND, statement: 10 * SECOND };
const LONG_WORK_LIMITS: TimeLimits = { lock: HOUR, idleTransaction: 2 * MINUTE, statement: HOUR };
/** To open a connection, or to wait for one of the pool's. */
export const CONNECT_LIMIT: number = 10 * SECOND;
/** A server that is there reports a statement's timeout itself, within this much longer. */
const ANSWER_MARGIN = 2 * SECOND;

/**
 * A connection to a Postgres server that drops itself when it goes silent. pg's own `query_timeout` fails the query but
 * keeps the connection, which Prisma would then put back in the pool.
 */
export class TimedClient extends pg.Client {
  #limits = USUAL_LIMITS;
  #silence: NodeJS.Timeout | undefined;

  constructor(config?: pg.ClientConfig) {
    super({ keepAlive: true, keepAliveInitialDelayMillis: MINUTE, connectionTimeoutMillis: CONNECT_LIMIT, ...config });
    this.on("drain", () => this.#stopWaiting()).on("end", () => this.#stopWaiting());
    // Whoever is using a connection that breaks hears of it through their query. Unheard, the event would end the process.
    this.on("error", () => {});
  }

  async setTimeLimits(limits: TimeLimits): Promise<void> {
    await this.query(`SET lock_timeout = ${limits.lock}; SET statement_timeout = ${limits.statement};
      SET idle_in_transaction_session_timeout = ${limits.idleTransaction}`);
    this.#limits = limits;
  }

  // These two return `never` so as to fit each of pg's overloads. Hold the object as a `pg.Client` to use the results.
  override query(...args: unknown[]): never {
    this.#dropAfter(this.#limits.statement + ANSWER_MARGIN);
    return Reflect.apply(super.query, this, args) as never;
  }

  override end(...args: unknown[]): never {
    this.#dropAfter(ANSWER_MARGIN);
    return Reflect.apply(super.end, this, args) as never;
  }

  #stopWaiting(): void {
    clearTimeout(this.#silence);
    this.#silence = undefined;
  }

  #dropAfter(milliseconds: number): void {
    this.#stopWaiting();
    const drop = (): void => {
      if (this.#silence !== silence) return;
      this.connection.stream.destroy(new DatabaseUnavailable(`The database was silent for ${milliseconds / SECOND} s`));
    };
    // If it was this process that stood still, the answer has come already, and is read before the immediate runs.
    const silence = setTimeout(() => setImmediate(drop), milliseconds).unref();
    this.#silence = silence;
  }
}

/** A connection for a migration, a backup or a restore. End it with `release(true)`, so that nothing else inherits its limits. */
export async function connectForLongWork(pool: pg.Pool): Promise<pg.PoolClient> {
  const client = await pool.connect();
  try {
    if (client instanceof TimedClient) await client.setTimeLimits(LONG_WORK_LIMITS);
    return client;
  } catch (error) {
    client.release(true);
    throw error;
  }
}
