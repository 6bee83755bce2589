import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { TRPCError } from "@trpc/server";
import { createHTTPHandler } from "@trpc/server/adapters/standalone";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import { english } from "@/messages/languages";
import { byId } from "@/server/api/fields";
import { appRouter } from "@/server/api/router";
import type { Context } from "@/server/api/trpc";
import type { Hub } from "@/server/matches/live/hub";
import { examineMatch } from "@/server/matches/store/broken";
import type { Site } from "@/server/platform/site";
import { API_CACHING, callDirectly, type Failure } from "./direct-call";
import { networkOf } from "./network";

export const API_PATH = "/api/trpc/";
export const LARGEST_BODY = 64 * 1024;
const LARGEST_BATCH = 20;

/** Another site's page can send our cookie along, but it cannot hide its origin, nor send JSON without asking. */
function refuseCrossSite({ method, headers }: IncomingMessage, site: Site): void {
  if (method !== "POST") return;
  if (headers.origin !== undefined && headers.origin !== site.url) {
    throw new TRPCError({
      code: "FORBIDDEN",
      message: `This site takes requests only from its own pages, at ${site.url}.`,
    });
  }
  if (!headers["content-type"]?.startsWith("application/json")) {
    throw new TRPCError({ code: "UNSUPPORTED_MEDIA_TYPE", message: "Send Content-Type: application/json." });
  }
}

export function logUnexpected(site: Site): (failure: Failure) => void {
  return ({ error, path, input, ctx }) => {
    if (getHTTPStatusCodeFromError(error) < 500) return;
    site.log.error({ err: error.cause ?? error, path, requestId: ctx?.requestId }, "A request failed");
    const matchId = /^(match|history)\./.test(path ?? "") && byId.safeParse(input).data?.id;
    // It fails too if the database is away, which has just been logged.
    if (matchId) examineMatch(site, matchId).catch(() => {});
  };
}

/** It stands ahead of Next.js, whose route handlers would cost a move most of its speed. */
export function createApiHandler(site: Site, hub: Hub): RequestListener {
  function createContext(request: IncomingMessage, response: ServerResponse): Context {
    refuseCrossSite(request, site);
    const { authorization, cookie } = request.headers;
    const network = networkOf(request, site.config.trustedProxies);
    return {
      site,
      hub,
      credentials: { authorization, cookie },
      network,
      t: english,
      requestId: String(response.getHeader("X-Request-Id")),
    };
  }
  const direct = { createContext, onError: logUnexpected(site), largestBody: LARGEST_BODY };
  const adapter = createHTTPHandler({
    router: appRouter,
    basePath: API_PATH,
    maxBodySize: LARGEST_BODY,
    maxBatchSize: LARGEST_BATCH,
    createContext: ({ req, res }) => createContext(req, res),
    responseMeta: () => ({ headers: { "cache-control": API_CACHING } }),
    onError: direct.onError,
  });
  return (request, response) => {
    const [path = "", ...search] = (request.url ?? "").slice(API_PATH.length).split("?");
    if (!callDirectly(direct, path, search.join("?"), request, response)) adapter(request, response);
  };
}
