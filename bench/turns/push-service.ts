import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

export interface Subscription {
  readonly endpoint: string;
  readonly keys: { readonly p256dh: string; readonly auth: string };
}

export interface PushService {
  /** For `OUTBOUND_ALLOW`. */
  readonly host: string;
  subscribe(onPush: () => void): Subscription;
  close(): void;
}

/** Stands in for a browser's push service, on loopback. It takes each push at once, and does not decrypt it. */
export async function startPushService(): Promise<PushService> {
  const subscribers: (() => void)[] = [];
  const server = createServer((request, response) => {
    request.resume().on("end", () => {
      response.writeHead(201).end();
      subscribers[Number(request.url?.slice(1))]?.();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    host,
    subscribe: (onPush) => ({
      endpoint: `http://${host}/${subscribers.push(onPush) - 1}`,
      keys: { p256dh: createECDH("prime256v1").generateKeys("base64url"), auth: randomBytes(16).toString("base64url") },
    }),
    close: () => void server.close(),
  };
}
