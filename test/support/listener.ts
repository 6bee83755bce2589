import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import ece from "http_ece";

export interface Received {
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
  readonly text: string;
}

export type Answer = (response: ServerResponse) => void;

export const answer =
  (status: number, headers: Record<string, string> = {}, body = ""): Answer =>
  (response) =>
    void response.writeHead(status, headers).end(body);

export const hang: Answer = () => {};

/** One address of the listener. */
export interface Inbox {
  readonly url: string;
  readonly received: Received[];
  /** The next requests get these, and later ones 200. */
  answerWith(...answers: Answer[]): void;
}

/** Stands in for a push service or a chat app, on loopback. */
export async function startListener() {
  const inboxes = new Map<string, { received: Received[]; answers: Answer[] }>();
  let connections = 0;
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    const inbox = inboxes.get(request.url ?? "");
    inbox?.received.push({ headers: request.headers, body, text: body.toString() });
    (inbox?.answers.shift() ?? answer(200))(response);
  });
  server.on("connection", () => connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;

  function inbox(): Inbox {
    const path = `/hooks/secret${randomBytes(4).toString("hex")}`;
    const received: Received[] = [];
    const answers: Answer[] = [];
    inboxes.set(path, { received, answers });
    return { url: `http://127.0.0.1:${port}${path}`, received, answerWith: (...more) => void answers.push(...more) };
  }

  return {
    port,
    /** For `OUTBOUND_ALLOW`. */
    host: `127.0.0.1:${port}`,
    connections: () => connections,
    inbox,
    /** A subscription as a browser would make it, which can read what it is sent. */
    browser() {
      const privateKey = createECDH("prime256v1");
      const keys = { p256dh: privateKey.generateKeys("base64url"), auth: randomBytes(16).toString("base64url") };
      const own = inbox();
      const decrypt = ({ body }: Received) =>
        JSON.parse(ece.decrypt(body, { version: "aes128gcm", privateKey, authSecret: keys.auth }).toString());
      return { ...own, subscription: { endpoint: own.url, keys }, pushes: () => own.received.map(decrypt) };
    },
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
