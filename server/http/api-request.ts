import type { IncomingMessage, ServerResponse } from "node:http";
import type { TRPCError } from "@trpc/server";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import { translatorFor } from "@/messages/catalogues";
import { english } from "@/messages/languages";
import { type Message, message } from "@/messages/message";
import { readLanguageWish } from "@/server/accounts/language";
import { ExplainedError } from "@/server/api/explain-error";
import { byId } from "@/server/api/fields";
import type { Context } from "@/server/api/trpc";
import type { Hub } from "@/server/matches/live/hub";
import { examineMatch } from "@/server/matches/store/broken";
import { isOutage } from "@/server/platform/db/failures";
import type { Site } from "@/server/platform/site";
import { networkOf } from "./network";
import { wordsForRequest } from "./respond";

// What the direct call path and tRPC's adapter share.

export const API_PATH = "/api/trpc/";
export const API_CACHING = "no-store, no-transform";
export const LARGEST_BODY: number = 64 * 1024;

export interface Failure {
  readonly error: TRPCError;
  readonly path: string | undefined;
  readonly input: unknown;
  readonly ctx: Context | undefined;
}

/** For a request that is refused before it reaches a procedure. */
export const refuseRequest = (request: IncomingMessage, code: TRPCError["code"], reason: Message): TRPCError =>
  new ExplainedError({ code, message: english(reason), cause: undefined }, reason, wordsForRequest(request));

/** Another site's page can send our cookie along, but it cannot hide its origin, nor send JSON without asking. */
function refuseCrossSite(request: IncomingMessage, site: Site): void {
  const { method, headers } = request;
  if (method !== "POST") return;
  if (headers.origin !== undefined && headers.origin !== site.url) {
    throw refuseRequest(request, "FORBIDDEN", message("http:otherOrigin", { url: site.url }));
  }
  if (!headers["content-type"]?.startsWith("application/json")) {
    throw refuseRequest(request, "UNSUPPORTED_MEDIA_TYPE", message("http:sendJson"));
  }
}

export function createContext(site: Site, hub: Hub, request: IncomingMessage, response: ServerResponse): Context {
  refuseCrossSite(request, site);
  const { authorization, cookie } = request.headers;
  const wish = readLanguageWish(request.headers);
  return {
    site,
    hub,
    credentials: { authorization, cookie },
    network: networkOf(request, site.config.trustedProxies),
    wish,
    t: translatorFor(wish.locale),
    requestId: String(response.getHeader("X-Request-Id")),
  };
}

export function logUnexpected(site: Site, { error, path, input, ctx }: Failure): void {
  if (getHTTPStatusCodeFromError(error) < 500) return;
  site.log.error({ err: error.cause ?? error, path, requestId: ctx?.requestId }, "A request failed");
  const matchId = /^(match|history)\./.test(path ?? "") && byId.safeParse(input).data?.id;
  // If the examination fails too, the log has the first failure already.
  if (matchId && !isOutage(error.cause)) examineMatch(site, matchId).catch(() => {});
}
