import type { RequestListener } from "node:http";
import { createHTTPHandler } from "@trpc/server/adapters/standalone";
import { BATCH_LIMITS, createBatchQueue } from "@/server/api/batch";
import { appRouter } from "@/server/api/router";
import type { Hub } from "@/server/matches/live/hub";
import type { Site } from "@/server/platform/site";
import { API_CACHING, API_PATH, createContext, LARGEST_BODY, logUnexpected } from "./api-request";
import { callDirectly } from "./direct-call";

/** tRPC's own handler. It can answer any call, and is given those that `callDirectly` leaves. */
export const createAdapter = (site: Site, hub: Hub): RequestListener =>
  createHTTPHandler({
    router: appRouter,
    basePath: API_PATH,
    maxBodySize: LARGEST_BODY,
    maxBatchSize: BATCH_LIMITS.calls,
    createContext: ({ req, res, info }) => ({
      ...createContext(site, hub, req, res),
      batch: info.isBatchCall ? createBatchQueue() : undefined,
    }),
    responseMeta: () => ({ headers: { "cache-control": API_CACHING } }),
    onError: (failure) => logUnexpected(site, failure),
  });

/** It stands ahead of Next.js, whose route handlers would cost a move most of its speed. */
export function createApiHandler(site: Site, hub: Hub): RequestListener {
  const adapter = createAdapter(site, hub);
  return (request, response) => {
    if (!callDirectly(site, hub, request, response)) adapter(request, response);
  };
}
