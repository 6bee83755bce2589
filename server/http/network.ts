import type { IncomingMessage } from "node:http";
import { isIPv6 } from "node:net";

/** One IPv6 customer has a whole /64, so that is what limits count. */
function prefixOf(address: string): string {
  const [head = "", tail = ""] = address.toLowerCase().split("::");
  const front = head.split(":").filter(Boolean);
  const back = tail.split(":").filter(Boolean);
  const groups = [...front, ...Array<string>(8 - front.length - back.length).fill("0"), ...back];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(":");
}

/** Some proxies add the client's port, which would make each connection a network of its own. */
const withoutPort = (hop: string): string => hop.replace(/^(?:\[(.+)\](?::\d+)?|([\d.]+):\d+)$/, "$1$2");

/** Each trusted proxy appends the address that it saw; whatever comes before those is the client's own claim. */
export function networkOf(request: Pick<IncomingMessage, "headers" | "socket">, trustedProxies: number): string {
  const forwarded = String(request.headers["x-forwarded-for"] ?? "").match(/[^\s,]+/g) ?? [];
  const hops = [...forwarded, request.socket.remoteAddress ?? ""];
  const address = withoutPort(hops.at(-1 - trustedProxies) ?? hops[0] ?? "").replace(/^::ffff:(?=\d+\.)/i, "");
  return isIPv6(address) ? prefixOf(address) : address;
}
