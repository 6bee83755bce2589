import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { message } from "@/messages/message";
import type { Config } from "@/server/platform/config";
import { codeOf, messageOf, SetupError } from "@/server/platform/errors";
import { SECOND } from "@/server/platform/time";
import { waitAtMost } from "@/server/platform/wait";
import { sendUnavailable } from "./respond";

const MOST_CONNECTIONS = 30_000;
const DRAIN = 5 * SECOND;

export interface ResponseLimits {
  /** A connection is cut once nothing has moved on it for this long. Event streams ping more often. */
  readonly silenceMs: number;
  /** What all responses together may hold in memory that their clients have not read yet. */
  readonly unsentBytes: number;
}

export const RESPONSE_LIMITS: ResponseLimits = { silenceMs: 30 * SECOND, unsentBytes: 64 * 1024 * 1024 };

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
  sendUnavailable(response, message("http:starting"));
}

/** Cuts the responses that have most unread, until the rest fit. */
function cutUnread(responses: Iterable<ServerResponse>, mostBytes: number): void {
  const unread = [...responses].filter(({ writableLength }) => writableLength > 0);
  let bytes = 0;
  for (const response of unread.sort((one, other) => one.writableLength - other.writableLength)) {
    bytes += response.writableLength;
    if (bytes > mostBytes) response.destroy();
  }
}

export async function listen(config: Config, limits = RESPONSE_LIMITS): Promise<Listener> {
  const responses = new Set<ServerResponse>();
  let handle: RequestListener = askToWait;

  function begin(request: IncomingMessage, response: ServerResponse): void {
    responses.add(response.once("close", () => responses.delete(response)));
    handle(request, response);
  }

  const options = {
    // Longer than the idle time of common proxies and clients, which would otherwise reuse a closing connection.
    keepAliveTimeout: 75 * SECOND,
    requestTimeout: 60 * SECOND,
  };
  const server = createServer(options, (request, response) => {
    // A pipelined request has no socket until the answer before it has been sent. Worked on sooner, answers would pile up.
    if (response.socket) begin(request, response);
    else response.once("socket", () => process.nextTick(begin, request, response));
  });
  server.maxConnections = MOST_CONNECTIONS;
  server.timeout = limits.silenceMs;
  try {
    await once(server.listen(config.port, config.host), "listening");
  } catch (error) {
    throw explainListenError(error, config);
  }
  const sweep = setInterval(() => cutUnread(responses, limits.unsentBytes), SECOND / 2).unref();
  return {
    server,
    port: (server.address() as AddressInfo).port,
    open(handler) {
      handle = handler;
    },
    async close() {
      handle = askToWait;
      clearInterval(sweep);
      server.close();
      const writes = [...responses].filter(({ req }) => req.method === "POST");
      await waitAtMost(DRAIN, Promise.allSettled(writes.map((response) => once(response, "close"))));
      server.closeAllConnections();
    },
  };
}
