import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Config } from "@/server/platform/config";
import { codeOf, messageOf, SetupError } from "@/server/platform/errors";
import { SECOND } from "@/server/platform/time";
import { sendText } from "./respond";

const MOST_CONNECTIONS = 30_000;
const DRAIN = 5 * SECOND;

export interface Listener {
  readonly server: Server;
  readonly port: number;
  /** Until this is called, every request is asked to wait. */
  open(handler: RequestListener): void;
  /** Lets the writes in flight finish. Event streams are cut: they resume by revision. */
  close(): Promise<void>;
}

function explainListenError(error: unknown, { host, port }: Config): SetupError {
  if (codeOf(error) === "EADDRINUSE") {
    return new SetupError(`Port ${port} is in use; stop the program that has it, or set PORT to another.`);
  }
  return new SetupError(`Cannot listen at HOST ${host}, PORT ${port}: ${messageOf(error)}.`);
}

function askToWait(_request: IncomingMessage, response: ServerResponse): void {
  response.setHeader("Retry-After", "2").setHeader("Refresh", "2");
  sendText(response, 503, "Afterimage is starting. One moment.");
}

export async function listen(config: Config): Promise<Listener> {
  const writes = new Set<Promise<void>>();
  let handle: RequestListener = askToWait;
  // Longer than the idle time of common proxies and clients, which would otherwise reuse a closing connection.
  const server = createServer({ keepAliveTimeout: 75 * SECOND }, (request, response) => {
    if (request.method === "POST") {
      const write = new Promise<void>((resolve) => response.once("close", resolve));
      writes.add(write);
      void write.then(() => writes.delete(write));
    }
    handle(request, response);
  });
  server.maxConnections = MOST_CONNECTIONS;
  try {
    await once(server.listen(config.port, config.host), "listening");
  } catch (error) {
    throw explainListenError(error, config);
  }
  return {
    server,
    port: (server.address() as AddressInfo).port,
    open(handler) {
      handle = handler;
    },
    async close() {
      handle = askToWait;
      server.close();
      await Promise.race([Promise.all(writes), sleep(DRAIN, undefined, { ref: false })]);
      server.closeAllConnections();
    },
  };
}
