import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { isLoopback } from "../config";
import { Refusal } from "../errors";
import type { Hub } from "../live/hub";
import { readUnsubscribeToken, setWantsMail } from "../mail/opt-out";
import type { PageHandler } from "../pages/start-pages";
import type { Site } from "../site";
import { API_PATH, createApiHandler } from "./api-handler";
import { sendJson, sendText } from "./respond";

const UNSUBSCRIBE_PATH = "/unsubscribe/";

function securityHeaders(site: Site): Map<string, string> {
  return new Map([
    ["X-Content-Type-Options", "nosniff"],
    // Some addresses hold a token.
    ["Referrer-Policy", "same-origin"],
    ["Content-Security-Policy", "frame-ancestors 'none'; base-uri 'none'; object-src 'none'; form-action 'self'"],
    ...(site.url.startsWith("https:") ? [["Strict-Transport-Security", "max-age=31536000"] as const] : []),
  ]);
}

async function answerHealth(site: Site, response: ServerResponse): Promise<void> {
  const ok = await site.pool.query("SELECT 1").then(
    () => true,
    () => false,
  );
  sendJson(response, ok ? 200 : 503, { ok });
}

/** RFC 8058: a POST from the mail program, with no cookie, and no redirect in reply. */
async function unsubscribeInOneClick(site: Site, token: string, response: ServerResponse): Promise<void> {
  await setWantsMail(site.db, readUnsubscribeToken(site, token), false);
  sendText(response, 200, "You will get no more emails about matches.");
}

/** Cookies belong to one host name, so 127.0.0.1 is sent on to localhost. A proxy's requests come to another port. */
function isOtherLocalName(host: string | undefined, site: Site): boolean {
  if (!URL.canParse(`http://${host}`)) return false;
  const [asked, own] = [new URL(`http://${host}`), new URL(site.url)];
  return isLoopback(asked.hostname) && isLoopback(own.hostname) && asked.port === own.port && asked.host !== own.host;
}

export function createRequestRouter(site: Site, hub: Hub, pages: PageHandler): RequestListener {
  const api = createApiHandler(site, hub);
  const headers = securityHeaders(site);

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, url = "/" } = request;
    const [path = "/"] = url.split("?", 1);
    if (path.startsWith(API_PATH)) return api(request, response);
    if (path === "/api/health") return answerHealth(site, response);
    if (method === "POST" && path.startsWith(UNSUBSCRIBE_PATH)) {
      return unsubscribeInOneClick(site, path.slice(UNSUBSCRIBE_PATH.length), response);
    }
    if (method === "GET" && path.startsWith("/") && isOtherLocalName(request.headers.host, site)) {
      return void response.writeHead(307, { Location: site.url + url }).end();
    }
    return pages(request, response);
  }

  return (request, response) => {
    response.setHeaders(headers);
    route(request, response).catch((err: unknown) => {
      if (err instanceof Refusal) return sendText(response, 404, err.message);
      site.log.error({ err }, "A request failed");
      if (response.headersSent) response.destroy();
      else sendText(response, 500, "Something went wrong on our side. Please try again.");
    });
  };
}
