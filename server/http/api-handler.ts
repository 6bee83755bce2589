import type { IncomingMessage, RequestListener } from "node:http";
import { TRPCError } from "@trpc/server";
import { createHTTPHandler } from "@trpc/server/adapters/standalone";
import { appRouter } from "../api/router";
import type { Hub } from "../live/hub";
import type { Site } from "../site";
import { networkOf } from "./network";

export const API_PATH = "/api/trpc/";
const LARGEST_BODY = 64 * 1024;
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

export function logUnexpected(site: Site): (failure: { error: TRPCError; path: string | undefined }) => void {
  return ({ error, path }) => {
    if (error.code === "INTERNAL_SERVER_ERROR") site.log.error({ err: error.cause ?? error, path }, "A request failed");
  };
}

/** tRPC's own Node adapter, ahead of Next.js, whose route handlers would cost a move most of its speed. */
export function createApiHandler(site: Site, hub: Hub): RequestListener {
  return createHTTPHandler({
    router: appRouter,
    basePath: API_PATH,
    maxBodySize: LARGEST_BODY,
    maxBatchSize: LARGEST_BATCH,
    createContext: ({ req }) => {
      refuseCrossSite(req, site);
      const { authorization, cookie } = req.headers;
      return { site, hub, credentials: { authorization, cookie }, network: networkOf(req, site.config.trustedProxies) };
    },
    responseMeta: () => ({ headers: { "cache-control": "no-store, no-transform" } }),
    onError: logUnexpected(site),
  });
}
