import { createServer, type Server } from "node:http";
import path from "node:path";
import { catalogueFor, translatorFor } from "@/messages/catalogues";
import { LANGUAGE_HEADER } from "@/messages/locales";
import { authenticate, type Caller } from "@/server/accounts/authenticate";
import { type LanguageWish, readLanguageWish } from "@/server/accounts/language";
import { appRouter } from "@/server/api/router";
import { logUnexpected } from "@/server/http/api-request";
import type { PageHandler } from "@/server/http/route-request";
import { securePage } from "@/server/http/security-headers";
import type { Hub } from "@/server/matches/live/hub";
import { exportFrameworkSettings } from "@/server/platform/config";
import { packageRoot } from "@/server/platform/paths";
import type { Site } from "@/server/platform/site";
import { findAssets } from "./assets";
import { makeAuthBridge, noteNetwork } from "./auth-bridge";
import { type Bridge, offerBridge } from "./bridge";
import { preloadScripts, startWarmUp } from "./head-start";
import { renewCookie } from "./renew-cookie";
import { sendWhole } from "./whole-page";

export type StartPages = (site: Site, hub: Hub, httpServer: Server) => Promise<PageHandler>;

/** Scripts, fonts, files of words and the files of public/. */
const SAME_FOR_EVERYBODY = /^\/(_next\/|[^/?]+\.(png|svg|js|json)\b)/;

const wishOf = (sent: Headers, language: string | null): LanguageWish =>
  readLanguageWish({
    cookie: sent.get("cookie"),
    "accept-language": sent.get("accept-language"),
    [LANGUAGE_HEADER]: language,
  });

function makeBridge(site: Site, hub: Hub): Bridge {
  // By each request's own headers, so that a page's many calls look up the sign-in once.
  const visitors = new WeakMap<Headers, Promise<Caller | null>>();
  return {
    auth: makeAuthBridge(site),
    // Pages only read, and the request for the page has been counted already.
    api(sent, language) {
      const credentials = { cookie: sent.get("cookie"), authorization: sent.get("authorization") };
      const wish = wishOf(sent, language);
      function identify(): Promise<Caller | null> {
        const visitor = visitors.get(sent) ?? authenticate(site, credentials);
        visitors.set(sent, visitor);
        return visitor;
      }
      return appRouter.createCaller(
        { site, hub, credentials, identify, network: "", wish, t: translatorFor(wish.locale) },
        { onError: (failure) => logUnexpected(site, failure) },
      );
    },
    catalogue: (sent, language) => catalogueFor(wishOf(sent, language).locale),
  };
}

export function nextPages(dev: boolean): StartPages {
  return async (site, hub, server) => {
    exportFrameworkSettings(site.config, dev);
    offerBridge(makeBridge(site, hub));
    const { default: next } = await import("next");
    // Next.js takes every `Upgrade` request on the server that it is given, and answers only those for hot reloading.
    // So outside development it is given one that never listens, and such requests get the usual answer.
    const httpServer = dev ? server : createServer();
    // Compiling a page on demand can be silent for minutes.
    if (dev) server.timeout = 0;
    const app = next({ dev, dir: packageRoot, webpack: true, httpServer, port: site.config.port });
    await app.prepare();
    const handle = app.getRequestHandler();
    const assets = dev ? undefined : await findAssets(path.join(packageRoot, ".next", "static"));
    return async (request, response) => {
      if (await assets?.send(request, response)) return;
      const nonce = securePage(request, response, dev);
      if (assets) sendWhole(request, response, (html) => startWarmUp(preloadScripts(html, nonce), nonce));
      if (!SAME_FOR_EVERYBODY.test(request.url ?? "")) response.setHeader("Vary", "Accept-Language, Cookie");
      noteNetwork(site, request);
      await renewCookie(site, request, response);
      return handle(request, response);
    };
  };
}
