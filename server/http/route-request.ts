import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { TRPCError } from "@trpc/server";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import { message } from "@/messages/message";
import { readUnsubscribeToken, setWantsMail } from "@/server/accounts/opt-out";
import type { Hub } from "@/server/matches/live/hub";
import { isLoopback } from "@/server/platform/config";
import { isOutage } from "@/server/platform/db/failures";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { createApiHandler } from "./api-handler";
import { API_PATH, LARGEST_BODY } from "./api-request";
import { DOWNLOAD_PATH, sendDownload } from "./download";
import { answerHealth, checkDatabase } from "./health";
import type { Metrics } from "./metrics";
import { networkOf } from "./network";
import { observeRequest } from "./observe-request";
import { sendJson, sendText, sendUnavailable } from "./respond";
import { securityHeaders } from "./security-headers";

export type PageHandler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

const UNSUBSCRIBE_PATH = "/unsubscribe/";
const STATIC_FILE = /^\/(_next\/|[^/]+\.\w+$)/;

/** RFC 8058: a POST from the mail program, with no cookie, and no redirect in reply. */
async function unsubscribeInOneClick(site: Site, token: string, response: ServerResponse): Promise<void> {
  await setWantsMail(site.db, readUnsubscribeToken(site, token), false);
  sendText(response, 200, message("http:unsubscribed"));
}

/** Cookies belong to one host name, so 127.0.0.1 is sent on to localhost. A proxy's requests come to another port. */
function isOtherLocalName(host: string | undefined, site: Site): boolean {
  if (!URL.canParse(`http://${host}`)) return false;
  const asked = new URL(`http://${host}`);
  const own = new URL(site.url);
  return isLoopback(asked.hostname) && isLoopback(own.hostname) && asked.port === own.port && asked.host !== own.host;
}

function isWellEncoded(path: string): boolean {
  try {
    return !decodeURIComponent(path).includes("\0");
  } catch {
    return false;
  }
}

function answerFailure(site: Site, response: ServerResponse, err: unknown, requestId: string): void {
  if (!(err instanceof Refusal)) site.log.error({ err, requestId }, "A request failed");
  if (response.headersSent) response.destroy();
  else if (err instanceof Refusal) sendText(response, getHTTPStatusCodeFromError(new TRPCError(err)), err.reason);
  else if (isOutage(err)) sendUnavailable(response, message("http:outage"));
  else sendText(response, 500, message("api:ourFault"));
}

export function createRequestRouter(site: Site, hub: Hub, pages: PageHandler, metrics?: Metrics): RequestListener {
  const api = createApiHandler(site, hub);
  const headers = securityHeaders(site);

  async function route(request: IncomingMessage, response: ServerResponse, path: string): Promise<void> {
    const { method, url = "/" } = request;
    if (path.startsWith(API_PATH)) return api(request, response);
    if (path === "/api/health") return answerHealth(site, response);
    if (path === "/api/live") return sendJson(response, 200, { ok: true });
    await site.traffic.admit("requestsByNetwork", networkOf(request, site.config.trustedProxies));
    if (method === "GET" && path.startsWith(DOWNLOAD_PATH))
      return sendDownload(site, path.slice(DOWNLOAD_PATH.length), request, response);
    if (method === "POST" && path.startsWith(UNSUBSCRIBE_PATH)) {
      return unsubscribeInOneClick(site, path.slice(UNSUBSCRIBE_PATH.length), response);
    }
    if (method === "GET" && path.startsWith("/") && isOtherLocalName(request.headers.host, site)) {
      return void response.writeHead(307, { Location: site.url + url }).end();
    }
    if (Number(request.headers["content-length"] ?? 0) > LARGEST_BODY || request.headers["transfer-encoding"]) {
      return sendText(response, 413, message("http:lengthRequired", { kibibytes: LARGEST_BODY / 1024 }));
    }
    if (!isWellEncoded(path)) return sendText(response, 400, message("http:badAddress"));
    // Next.js answers 500 to whatever goes wrong in a page, so an outage has to be found before it.
    if (!STATIC_FILE.test(path) && (await checkDatabase(site)) === "down") {
      return sendUnavailable(response, message("http:outage"));
    }
    return pages(request, response);
  }

  return (request, response) => {
    response.setHeaders(headers);
    const [path = "/"] = (request.url ?? "/").split("?", 1);
    const requestId = observeRequest(site, metrics, path, request, response);
    route(request, response, path).catch((err: unknown) => answerFailure(site, response, err, requestId));
  };
}
