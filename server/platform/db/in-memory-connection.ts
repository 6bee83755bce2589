import { Duplex } from "node:stream";
import type { Backend, Cluster } from "./cluster";

const TERMINATE = "X".charCodeAt(0);

/**
 * Carries pg's wire protocol to PGlite in memory. There is no socket, so no other process can reach the database.
 * pg writes one whole message at a time.
 */
export class InMemoryConnection extends Duplex {
  readonly #cluster: Cluster;
  #backend: Backend | undefined;

  constructor(cluster: Cluster) {
    super({ allowHalfOpen: false });
    this.#cluster = cluster;
  }

  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}

  connect(): void {
    this.#open().then(
      () => this.emit("connect"),
      (error: Error) => this.destroy(this.#backend?.crash() ?? error),
    );
  }

  override _read(): void {}

  override _write(message: Buffer, _encoding: string, done: (error?: Error) => void): void {
    if (message[0] === TERMINATE) {
      this.push(null);
      done();
      return;
    }
    this.#send(message).then(
      () => done(this.#backend?.crash()),
      (error: Error) => done(this.#backend?.crash() ?? error),
    );
  }

  async #open(): Promise<void> {
    this.#backend = await this.#cluster.backend();
    // PGlite has one session, which outlives a connection that the pool drops: clear what that one left behind.
    await this.#backend.database.exec("ROLLBACK; DEALLOCATE ALL");
  }

  async #send(message: Buffer): Promise<void> {
    if (!this.#backend) throw new Error("The connection is not open yet.");
    const { database, crash } = this.#backend;
    const onRawData = (reply: Uint8Array): void => {
      const copy = Buffer.from(reply);
      // Through the event loop, as a socket would, so that a run of queries cannot starve other work.
      setImmediate(() => this.readableEnded || this.destroyed || this.push(copy));
    };
    await database.runExclusive(async () => {
      if (!crash()) await database.execProtocolRawStream(new Uint8Array(message), { onRawData });
    });
  }
}
