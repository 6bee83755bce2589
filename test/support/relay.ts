import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export interface Relay {
  /** The address that was given, by way of the relay. */
  readonly url: string;
  /** The open connections carry nothing more, and neither end is told, as in a failover. New ones work. */
  silence(): void;
  /** Silences new connections too, as a frozen server would, until `thaw`. */
  freeze(): void;
  thaw(): void;
  close(): Promise<void>;
}

/** Stands between a site and a server of the test's own, on a loopback port. */
export async function startRelay(url: string): Promise<Relay> {
  const target = new URL(url);
  const sockets = new Set<Socket>();
  const silencers = new Set<() => void>();
  let isFrozen = false;

  function track(socket: Socket): Socket {
    sockets.add(socket);
    return socket.on("error", () => {}).on("close", () => sockets.delete(socket));
  }

  const server = createServer({ allowHalfOpen: true, noDelay: true }, (near) => {
    track(near);
    if (isFrozen) return;
    const far = track(connect({ host: target.hostname, port: Number(target.port), noDelay: true }));
    const silence = (): void => {
      near.unpipe(far);
      far.unpipe(near);
    };
    const passClose = (): void => {
      if (silencers.delete(silence)) for (const socket of [near, far]) socket.destroySoon();
    };
    silencers.add(silence);
    near.on("close", passClose).pipe(far).on("close", passClose).pipe(near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  function silence(): void {
    for (const silenceOne of silencers) silenceOne();
    silencers.clear();
  }

  return {
    url: Object.assign(new URL(url), { port: (server.address() as AddressInfo).port }).href,
    silence,
    freeze() {
      isFrozen = true;
      silence();
    },
    thaw() {
      isFrozen = false;
    },
    async close() {
      for (const socket of sockets) socket.destroy();
      await once(server.close(), "close");
    },
  };
}
