import { createServer, type Server } from "node:http";
import { english } from "@/messages/languages";
import { cookieName, readSessionId, SESSION_LIFETIME, sessionCookieName } from "@/server/accounts/session-cookie";
import { endSession, startSession } from "@/server/accounts/sessions";
import { appRouter } from "@/server/api/router";
import { logUnexpected } from "@/server/http/api-request";
import type { PageHandler } from "@/server/http/route-request";
import { securePage } from "@/server/http/security-headers";
import type { Hub } from "@/server/matches/live/hub";
import { exportFrameworkSettings } from "@/server/platform/config";
import { Refusal } from "@/server/platform/errors";
import { packageRoot } from "@/server/platform/paths";
import type { Site } from "@/server/platform/site";
import { SECOND } from "@/server/platform/time";
import { type Bridge, offerBridge } from "./bridge";
import { renewCookie } from "./renew-cookie";

export type StartPages = (site: Site, hub: Hub, httpServer: Server) => Promise<PageHandler>;

function makeBridge(site: Site, hub: Hub): Bridge {
  return {
    auth: {
      secret: site.secret,
      cookieName: sessionCookieName(site.url),
      csrfCookieName: cookieName(site.url, "csrf-token"),
      sessionSeconds: SESSION_LIFETIME / SECOND,
      async startSession(ticket, headers) {
        try {
          return await startSession(
            site,
            ticket,
            await readSessionId(site, headers.get("cookie")),
            headers.get("user-agent") ?? "",
          );
        } catch (error) {
          if (error instanceof Refusal) return null;
          throw error;
        }
      },
      endSession: (id) => endSession(site, site.db, id),
    },
    // Pages only read, and the request for the page has been counted already.
    api: (credentials) =>
      appRouter.createCaller(
        { site, hub, credentials, network: "", t: english },
        { onError: (failure) => logUnexpected(site, failure) },
      ),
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
    return async (request, response) => {
      securePage(request, response, dev);
      await renewCookie(site, request, response);
      return handle(request, response);
    };
  };
}
