import http, { type IncomingHttpHeaders, type IncomingMessage, type OutgoingHttpHeaders } from "node:http";
import https from "node:https";
import { isIP, type LookupFunction } from "node:net";
import type { Site } from "../site";
import { SECOND } from "../time";
import { judgeUrl, literalIp } from "./address-rule";
import { findPublicIps } from "./resolve";

/** For the whole of one request. */
export const POST_PATIENCE: number = 10 * SECOND;
const MOST_REPLY_BYTES = 4096;

export interface Outgoing {
  readonly headers: OutgoingHttpHeaders;
  readonly body: string | Buffer;
}

export interface Reply {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  /** The start of it, and only for a 429. It is never shown to anybody. */
  readonly body: string;
}

export type NoReply = "forbidden" | "unreachable" | "timedOut";

/** The socket gets the addresses that were checked, so a name cannot resolve differently a moment later. */
export function pinnedTo(ips: readonly string[]): LookupFunction {
  const all = ips.map((address) => ({ address, family: isIP(address) }));
  return (_hostname, options, found) => {
    process.nextTick(() => (options.all ? found(null, all) : found(null, all[0]?.address ?? "", all[0]?.family)));
  };
}

async function readStart(response: IncomingMessage): Promise<string> {
  let start = Buffer.alloc(0);
  for await (const chunk of response) {
    start = Buffer.concat([start, chunk]);
    if (start.length >= MOST_REPLY_BYTES) break;
  }
  return start.toString("utf8", 0, MOST_REPLY_BYTES);
}

async function exchange(url: URL, { headers, body }: Outgoing, options: http.RequestOptions): Promise<Reply> {
  const request = (url.protocol === "https:" ? https : http).request(url, {
    ...options,
    method: "POST",
    // A connection of its own: a pooled one was opened under another check.
    agent: false,
    headers: { "User-Agent": "Afterimage", ...headers },
  });
  try {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request.on("response", resolve).on("error", reject);
      request.on("close", () => reject(new Error("The connection ended without a reply.")));
      request.end(body);
    });
    const status = response.statusCode ?? 0;
    return { status, headers: response.headers, body: status === 429 ? await readStart(response).catch(() => "") : "" };
  } finally {
    request.destroy();
  }
}

/** The only way in which the site reaches an address that a user gave. It follows no redirect. */
export async function postGuarded(
  site: Site,
  url: URL,
  outgoing: Outgoing,
  patienceMs: number = POST_PATIENCE,
): Promise<Reply | NoReply> {
  const signal = AbortSignal.timeout(patienceMs);
  const verdict = judgeUrl(url, site.config.outboundAllow);
  if (verdict !== "listed" && verdict !== "public") return "forbidden";
  const ips = verdict === "public" && !literalIp(url) ? await findPublicIps(site, url.hostname) : null;
  if (ips === "notPublic") return "forbidden";
  if (ips === "unresolved") return "unreachable";
  try {
    return await exchange(url, outgoing, { signal, lookup: ips ? pinnedTo(ips) : undefined });
  } catch {
    return signal.aborted ? "timedOut" : "unreachable";
  }
}
