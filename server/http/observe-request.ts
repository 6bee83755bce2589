import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Site } from "@/server/platform/site";
import { API_PATH } from "./api-request";
import { isProcedure } from "./direct-call";
import type { Metrics } from "./metrics";

/** Never the address itself, which may hold a token, and of which there is no end. */
function routeOf(path: string): string {
  if (!path.startsWith(API_PATH)) return path.startsWith("/api/") ? "api" : "page";
  const name = path.slice(API_PATH.length);
  return isProcedure(name) ? name : "api";
}

/** Gives the request the id that its answer and its log lines share, and times it. */
export function observeRequest(
  site: Site,
  metrics: Metrics | undefined,
  path: string,
  request: IncomingMessage,
  response: ServerResponse,
): string {
  const given = site.config.trustedProxies > 0 && request.headers["x-request-id"];
  const requestId = typeof given === "string" && /^[\w-]{1,64}$/.test(given) ? given : randomUUID();
  response.setHeader("X-Request-Id", requestId);
  if (!metrics && !site.config.logRequests) return requestId;
  const began = performance.now();
  response.once("finish", () => {
    const route = routeOf(path);
    const status = response.statusCode;
    const ms = performance.now() - began;
    metrics?.timeRequest(route, status, ms / 1000);
    if (site.config.logRequests)
      site.log.info({ requestId, method: request.method, route, status, ms: Math.round(ms) }, "Answered");
  });
  return requestId;
}
