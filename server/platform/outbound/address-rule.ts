import { isIP } from "node:net";
import ipaddr from "ipaddr.js";

// Which addresses a user may have the site post to. Nothing here touches the network.

/** `listed` is an operator's exception. `public` still depends on what the host's name resolves to. */
export type Verdict = "listed" | "public" | "notHttps" | "hasPassword" | "notPublic";

const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");
const LOCAL_NAME = /(^|\.)(localhost|local|localdomain|internal|lan|home\.arpa)$/;

/** False too for each IPv6 form that wraps an IPv4 address. */
export function isPublicIp(text: string): boolean {
  if (isIP(text) === 0 || !ipaddr.isValid(text)) return false;
  const address = ipaddr.parse(text);
  return address.range() === "unicast" && (address.kind() === "ipv4" || address.match(GLOBAL_IPV6));
}

/** As `OUTBOUND_ALLOW` lists it: the port is always there. */
const hostAndPort = ({ hostname, port, protocol }: URL): string =>
  `${hostname}:${port || (protocol === "https:" ? 443 : 80)}`;

/** One entry of `OUTBOUND_ALLOW`, spelled as a URL would spell it. Null unless it is a host and a port. */
export function parseHostAndPort(entry: string): string | null {
  const isWhole = /^[^\s/?#@\\*]+:\d+$/.test(entry) && URL.canParse(`http://${entry}`);
  return isWhole ? hostAndPort(new URL(`http://${entry}`)) : null;
}

/** Null if the host is a name. `URL` has already turned spellings such as 0x7f.1 into the usual one. */
export function literalIp({ hostname }: URL): string | null {
  const bare = hostname.replace(/^\[|\]$/g, "");
  return isIP(bare) === 0 ? null : bare;
}

export function judgeUrl(url: URL, listed: readonly string[]): Verdict {
  if (url.username || url.password) return "hasPassword";
  if (/^https?:$/.test(url.protocol) && listed.includes(hostAndPort(url))) return "listed";
  if (url.protocol !== "https:") return "notHttps";
  const ip = literalIp(url);
  if (ip) return isPublicIp(ip) ? "public" : "notPublic";
  const name = url.hostname.replace(/\.+$/, "");
  return name.includes(".") && !LOCAL_NAME.test(name) ? "public" : "notPublic";
}
